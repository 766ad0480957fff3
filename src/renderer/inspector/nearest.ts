// Candidates for a reference, the nearest first.
import type { Point } from '../../shared/finding'
import { distance } from '../../shared/geometry/station'
import { ENDS, type End } from '../../shared/model/end'
import { mouthGap } from '../../shared/network/mouth'
import type { EndSummary, RoadSummary } from '../../shared/network/summary'
import { useAnalysis } from '../store/analysis'
import { metres } from '../ui/format'

export interface NearEnd {
  road: RoadSummary
  end: End
  gap: number
}

/** Within this many metres, lanes tell better than reference lines which ends belong together. */
const LANES_MATTER = 40
const TOUCHING = 0.01

export function roadSummaries(): RoadSummary[] {
  return [...useAnalysis.getState().engine.summaries.values()].filter((summary) => summary.kind === 'road')
}

export function endSummary(key: number, end: End): EndSummary | undefined {
  const summary = useAnalysis.getState().engine.summaries.get(key)
  return summary?.kind === 'road' ? summary.ends[end] : undefined
}

/** Every road end, by its distance from the nearest of `from`. */
export function nearestEnds(from: (EndSummary | undefined)[]): NearEnd[] {
  const origins = from.filter((each) => each?.pose) as EndSummary[]
  const gapTo = (to: EndSummary): number => Math.min(...origins.map((origin) => gapBetween(origin, to)))
  return roadSummaries()
    .flatMap((road) => ENDS.map((end) => ({ road, end, gap: gapTo(road.ends[end]) })))
    .sort((a, b) =>
      a.gap < b.gap - TOUCHING || a.gap > b.gap + TOUCHING
        ? a.gap - b.gap
        : Number(!!a.road.junction) - Number(!!b.road.junction),
    )
}

function gapBetween(a: EndSummary, b: EndSummary): number {
  const apart = b.pose ? distance(a.pose!.point as Point, b.pose.point) : Infinity
  return apart > LANES_MATTER ? apart : Math.min(apart, ...a.mouths.flatMap((p) => b.mouths.map((q) => mouthGap(p, q))))
}

/** Each road once, at its nearer end. */
export function nearestRoads(from: (EndSummary | undefined)[]): NearEnd[] {
  const seen = new Set<RoadSummary>()
  return nearestEnds(from).filter(({ road }) => !seen.has(road) && seen.add(road))
}

export function gapLabel(gap: number): string | undefined {
  return gap < TOUCHING ? 'touching' : Number.isFinite(gap) ? metres(gap) : undefined
}

export function roadDetail({ name, junction }: RoadSummary): string {
  return junction === undefined ? name : `in junction ${junction}`
}
