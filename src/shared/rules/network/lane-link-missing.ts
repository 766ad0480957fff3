import type { LaneEndSummary } from '../../network/end-summary'
import { carriesTraffic, coincide, continues, meet } from '../../network/resolve/fit'
import type { NetworkRule, Report, Scene } from './rule'
import type { RoadBoundary } from '../../network/resolve/boundary'
import { isLinked, laneName, lanePlace, boundaryReport, stateLane } from './lane-link-report'
import { capitalised } from './words'

export const laneLinkMissing: NetworkRule = {
  name: 'lane-link-missing',
  title: 'Lanes meet but are not linked',
  help: 'Two roads are linked, and a lane with traffic runs from one into the other, but no lane link says so. Traffic stops there.',
  severity: 'error',
  asam: [],
  boundary: (boundary, scene) => (boundary.settled ? missingLinks(boundary, scene) : undefined),
}

export function missingLinks(boundary: RoadBoundary, scene: Scene): Report[] {
  return unlinkedPairs(boundary, scene).map(([own, other]): Report => {
    const { a, b, kind } = boundary
    const actions = [stateLane(a, own, { add: other.lane })]
    if (kind === 'road') actions.push(stateLane(b, other, { add: own.lane }))
    return boundaryReport(boundary, [own], {
      message: `${capitalised(laneName(a, own.lane))} meets ${laneName(b, other.lane)}, but they are not linked.`,
      place: lanePlace(a, own),
      related: lanePlace(b, other),
      fixes: [{ title: 'Link the lanes', safe: coincide(own, other, scene), actions }],
    })
  })
}

/** A lane of side a and one of side b that continue each other, while neither has a link. */
export function unlinkedPairs(boundary: RoadBoundary, scene: Scene): [LaneEndSummary, LaneEndSummary][] {
  const pairs: [LaneEndSummary, LaneEndSummary][] = []
  if (boundary.kind === 'direct') return pairs
  for (const own of boundary.a.lanes) {
    if (!isFree(boundary, own)) continue
    const other = boundary.b.lanes.find(
      (each) => isFree(boundary, each) && continues(own, each) && meet(own, each, scene),
    )
    if (other) pairs.push([own, other])
  }
  return pairs
}

function isFree(boundary: RoadBoundary, lane: LaneEndSummary): boolean {
  return !isLinked(boundary, lane) && carriesTraffic(lane)
}
