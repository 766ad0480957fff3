import { inForce } from '../../geometry/cubic'
import { laneEdges } from '../../geometry/lane-edges'
import { referencePose } from '../../geometry/reference-line'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import type { Edit } from '../edit'

const PROBES_PER_SEGMENT = 16

/** Where the lanes reach furthest towards the centre of a bend. At a `ratio` of 1 they fold over. */
function tightest(road: Road): { ratio: number; s: number; radius: number } {
  let worst = { ratio: 0, s: 0, radius: Infinity }
  for (const { s: start, length, shape } of road.geometries) {
    for (let i = 0; i <= PROBES_PER_SEGMENT && shape.kind !== 'line' && length > 0; i++) {
      const s = start + (length * i) / PROBES_PER_SEGMENT
      const { curvature } = referencePose(road, s, start)
      const section = inForce(road.sections, s)
      for (const { inner, outer } of section ? laneEdges(road, section, s) : []) {
        const ratio = Math.max(inner * curvature, outer * curvature)
        if (ratio > worst.ratio) worst = { ratio, s, radius: 1 / Math.abs(curvature) }
      }
    }
  }
  return worst
}

/** Refuses a road whose lanes fold over in a bend, unless it was at least as bad before. */
export function requireRoom(road: Road, before?: Road): void {
  const { ratio, s, radius } = tightest(road)
  if (ratio < 0.98 || (before && ratio <= tightest(before).ratio + 0.02)) return
  throw new Refusal(
    `${before ? `Road ${road.id}` : 'The new road'} would bend with a radius of ${radius.toFixed(1)} m at s=${s.toFixed(1)}, ` +
      `too tight for its lanes, which reach ${(ratio * radius).toFixed(1)} m to that side${ratio < 1.02 ? ' and need a little more' : ''}. Ease the bend first.`,
  )
}

export function keepingRoom(edit: Edit, id: string, change: () => void): void {
  const before = edit.road(id)
  change()
  requireRoom(edit.road(id), before)
}
