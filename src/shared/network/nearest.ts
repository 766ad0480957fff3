import { distance } from '../geometry/vector'
import { ENDS, type End } from '../model/end'
import { laneEndGap } from './lane-end'
import type { EndSummary, RoadSummary } from './summary'

export interface NearEnd {
  road: RoadSummary
  end: End
  gap: number
}

/** Within this many metres, lanes tell better than reference lines which ends belong together. */
const LANES_MATTER = 40
export const TOUCHING = 0.01
/** Ends beyond so many metres, or with no place, stay in the file's order. */
const FARTHEST = 1e6

/** Every end of these roads, by its distance from the nearest of `from`. Most callers stop after a few. */
export function* nearestEndsAmong(roads: RoadSummary[], from: (EndSummary | undefined)[]): Generator<NearEnd> {
  const origins = from.filter((each) => each?.pose) as EndSummary[]
  const count = 2 * roads.length
  const gaps = new Float64Array(count)
  // Each end's rank and index are packed into one number, since a large map's ends are sorted at every keystroke.
  const order = new Float64Array(count)
  for (let i = 0; i < count; i++) {
    const { ends, junction } = roads[i >> 1]!
    gaps[i] = leastGap(origins, i % 2 ? ends.end : ends.start)
    order[i] = rank(gaps[i]!, !!junction) * count + i
  }
  for (const ranked of order.toSorted()) {
    const i = ranked % count
    yield { road: roads[i >> 1]!, end: ENDS[i % 2]!, gap: gaps[i]! }
  }
}

/** Of ends that are as far to the centimetre, those outside junctions come first. */
function rank(gap: number, inJunction: boolean): number {
  const steps = gap < TOUCHING ? 0 : Math.round((gap < FARTHEST ? gap : FARTHEST) / TOUCHING)
  return 2 * steps + Number(inJunction)
}

function leastGap(origins: EndSummary[], end: EndSummary): number {
  let least = Infinity
  for (const origin of end.pose ? origins : []) {
    const apart = distance(origin.pose!.point, end.pose!.point)
    least = Math.min(least, apart, apart > LANES_MATTER ? apart : laneGap(origin, end))
  }
  return least
}

function laneGap(a: EndSummary, b: EndSummary): number {
  return Math.min(...a.lanes.flatMap((p) => b.lanes.map((q) => laneEndGap(p, q))))
}
