// How linked lanes miss each other. One fault can show in several measures, so each rule asks about the graver ones.
import { planDistance } from '../../geometry/vector'
import { isDrivable } from '../../model/lanes'
import { mouthCentre } from '../../network/mouth'
import { isSeamless } from '../seam-limits'
import { ASAM } from './asam'
import { cornerGap, hasWidth, planGap } from './measure'
import type { Scene } from './rule'
import type { Pair, Seam } from './seam'
import { worstPair, type Worst } from './seam-report'

export function isDriven({ a, b }: Pair): boolean {
  return isDrivable(a.type) && isDrivable(b.type)
}

export function mustBeSeamless({ a, b }: Pair): boolean {
  return [a, b].some(({ type }) => isSeamless(type))
}

/** Where a lane splits or merges, one corner of each part meets it. */
function gapOf(pair: Pair, { pairs }: Seam): number {
  const { a, b } = pair
  if (!hasWidth(a) || !hasWidth(b)) return 0
  for (const each of pairs) {
    if (each !== pair && (each.a === a || each.b === b) && hasWidth(each.a) && hasWidth(each.b))
      return Math.min(planGap(a, b), cornerGap(a, b))
  }
  return planGap(a, b)
}

export function laneGapAt(seam: Seam, { tolerances }: Scene): Worst | undefined {
  const gap = (pair: Pair): number => gapOf(pair, seam)
  const worst = worstPair(seam.pairs, gap, tolerances.gap)
  return worst && (worstPair(seam.pairs, (pair) => (mustBeSeamless(pair) ? gap(pair) : 0), tolerances.gap) ?? worst)
}

function isLevel({ a, b }: Pair): boolean {
  return a.inner[2] === a.outer[2] && a.inner[2] === b.inner[2] && a.inner[2] === b.outer[2]
}

/** Among the lanes that meet in plan. */
export function laneStepAt(seam: Seam, { tolerances }: Scene): Worst | undefined {
  const step = (pair: Pair): number => {
    const { a, b } = pair
    if (!hasWidth(a) || !hasWidth(b) || gapOf(pair, seam) > tolerances.touchDistance) return 0
    if (planGap(a, b) > tolerances.touchDistance) return Math.abs(mouthCentre(a)[2] - mouthCentre(b)[2])
    const [inner, outer] =
      planDistance(a.inner, b.inner) <= planDistance(a.inner, b.outer) ? [b.inner, b.outer] : [b.outer, b.inner]
    return Math.max(Math.abs(a.inner[2] - inner[2]), Math.abs(a.outer[2] - outer[2]))
  }
  return seam.pairs.every(isLevel) ? undefined : worstPair(seam.pairs, step, tolerances.step)
}

/** A connecting road's reference line need not meet its neighbour's. */
export function referenceLinesMiss({ kind, junction, a, b }: Seam, { tolerances }: Scene): boolean {
  if (kind === 'direct' || junction !== undefined || b.road.junction !== undefined) return false
  const [p, q] = [a.pose!.point, b.pose!.point]
  return planDistance(p, q) > tolerances.gap || Math.abs(p[2] - q[2]) > tolerances.step
}

export function misfitAsam(seam: Seam, scene: Scene): string[] {
  return [
    ...(referenceLinesMiss(seam, scene) ? [ASAM.contactPoint] : []),
    ...(seam.junction === undefined ? [] : [ASAM.smoothFit]),
  ]
}
