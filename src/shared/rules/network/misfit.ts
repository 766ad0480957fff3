// How linked lanes miss each other. One fault can show in several measures, so each rule asks about the graver ones.
import { hasWidth } from '../../geometry/lane-edges'
import { planDistance } from '../../geometry/vector'
import { isDrivable } from '../../model/lanes'
import { laneEndCentre } from '../../network/lane-end'
import type { BoundaryPair, RoadBoundary } from '../../network/resolve/boundary'
import { cornerGap, planGap } from '../../network/resolve/fit'
import { mustBeGapless } from '../lane-limits'
import { ASAM } from './asam'
import { worstPair, type Worst } from './lane-link-report'
import type { Scene } from './rule'

export function isDriven({ a, b }: BoundaryPair): boolean {
  return isDrivable(a.type) && isDrivable(b.type)
}

export function isGapless({ a, b }: BoundaryPair): boolean {
  return [a, b].some(({ type }) => mustBeGapless(type))
}

/** Where a lane splits or merges, one corner of each part meets it. */
function gapOf(pair: BoundaryPair, { pairs }: RoadBoundary): number {
  const { a, b } = pair
  if (!hasWidth(a) || !hasWidth(b)) return 0
  for (const each of pairs) {
    if (each !== pair && (each.a === a || each.b === b) && hasWidth(each.a) && hasWidth(each.b))
      return Math.min(planGap(a, b), cornerGap(a, b))
  }
  return planGap(a, b)
}

export function laneGapAt(boundary: RoadBoundary, { tolerances }: Scene): Worst | undefined {
  const gap = (pair: BoundaryPair): number => gapOf(pair, boundary)
  const worst = worstPair(boundary.pairs, gap, tolerances.gap)
  return worst && (worstPair(boundary.pairs, (pair) => (isGapless(pair) ? gap(pair) : 0), tolerances.gap) ?? worst)
}

function isLevel({ a, b }: BoundaryPair): boolean {
  return a.inner[2] === a.outer[2] && a.inner[2] === b.inner[2] && a.inner[2] === b.outer[2]
}

/** Among the lanes that meet in plan. */
export function laneStepAt(boundary: RoadBoundary, { tolerances }: Scene): Worst | undefined {
  const step = (pair: BoundaryPair): number => {
    const { a, b } = pair
    if (!hasWidth(a) || !hasWidth(b) || gapOf(pair, boundary) > tolerances.touchDistance) return 0
    if (planGap(a, b) > tolerances.touchDistance) return Math.abs(laneEndCentre(a)[2] - laneEndCentre(b)[2])
    const [inner, outer] =
      planDistance(a.inner, b.inner) <= planDistance(a.inner, b.outer) ? [b.inner, b.outer] : [b.outer, b.inner]
    return Math.max(Math.abs(a.inner[2] - inner[2]), Math.abs(a.outer[2] - outer[2]))
  }
  return boundary.pairs.every(isLevel) ? undefined : worstPair(boundary.pairs, step, tolerances.step)
}

/** A connecting road's reference line need not meet its neighbour's. */
export function referenceLinesMiss({ kind, junction, a, b }: RoadBoundary, { tolerances }: Scene): boolean {
  if (kind === 'direct' || junction !== undefined || b.road.junction !== undefined) return false
  const [p, q] = [a.pose!.point, b.pose!.point]
  return planDistance(p, q) > tolerances.gap || Math.abs(p[2] - q[2]) > tolerances.step
}

export function misfitAsam(boundary: RoadBoundary, scene: Scene): string[] {
  return [
    ...(referenceLinesMiss(boundary, scene) ? [ASAM.contactPoint] : []),
    ...(boundary.junction === undefined ? [] : [ASAM.smoothFit]),
  ]
}
