import { distance } from '../geometry/vector'
import { ENDS, type End } from '../model/end'
import { mouthGap } from './mouth'
import type { EndSummary, RoadSummary } from './summary'

export interface NearEnd {
  road: RoadSummary
  end: End
  gap: number
}

/** Within this many metres, lanes tell better than reference lines which ends belong together. */
const LANES_MATTER = 40
export const TOUCHING = 0.01

/** Every end of these roads, by its distance from the nearest of `from`. */
export function nearestEndsAmong(roads: RoadSummary[], from: (EndSummary | undefined)[]): NearEnd[] {
  const origins = from.filter((each) => each?.pose) as EndSummary[]
  const gapTo = (to: EndSummary): number => Math.min(...origins.map((origin) => gapBetween(origin, to)))
  return roads
    .flatMap((road) => ENDS.map((end) => ({ road, end, gap: gapTo(road.ends[end]) })))
    .sort((a, b) =>
      a.gap < b.gap - TOUCHING || a.gap > b.gap + TOUCHING
        ? a.gap - b.gap
        : Number(!!a.road.junction) - Number(!!b.road.junction),
    )
}

function gapBetween(a: EndSummary, b: EndSummary): number {
  const apart = b.pose ? distance(a.pose!.point, b.pose.point) : Infinity
  return apart > LANES_MATTER ? apart : Math.min(apart, ...a.mouths.flatMap((p) => b.mouths.map((q) => mouthGap(p, q))))
}
