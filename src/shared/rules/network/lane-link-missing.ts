import type { LaneEnd } from '../../network/end-summary'
import { carriesTraffic, coincide, continues, meet } from './measure'
import type { NetworkRule, Report, Scene } from './rule'
import type { Seam } from './seam'
import { isLinked, laneName, lanePlace, seamReport, stateLane } from './seam-report'
import { capitalised } from './words'

export const laneLinkMissing: NetworkRule = {
  name: 'lane-link-missing',
  title: 'Lanes meet but are not linked',
  help: 'Two roads are linked, and a lane with traffic runs from one into the other, but no lane link says so. Traffic stops there.',
  severity: 'error',
  asam: [],
  seam: (seam, scene) => (seam.settled ? missingLinks(seam, scene) : undefined),
}

export function missingLinks(seam: Seam, scene: Scene): Report[] {
  return unlinkedPairs(seam, scene).map(([own, other]): Report => {
    const { a, b, kind } = seam
    const actions = [stateLane(a, own, { add: other.lane })]
    if (kind === 'road') actions.push(stateLane(b, other, { add: own.lane }))
    return seamReport(seam, [own], {
      message: `${capitalised(laneName(a, own.lane))} meets ${laneName(b, other.lane)}, but they are not linked.`,
      place: lanePlace(a, own),
      related: lanePlace(b, other),
      fixes: [{ title: 'Link the lanes', safe: coincide(own, other, scene), actions }],
    })
  })
}

/** A lane of side a and one of side b that continue each other, while neither has a link. */
export function unlinkedPairs(seam: Seam, scene: Scene): [LaneEnd, LaneEnd][] {
  const pairs: [LaneEnd, LaneEnd][] = []
  if (seam.kind === 'direct') return pairs
  for (const own of seam.a.mouths) {
    if (!isFree(seam, own)) continue
    const other = seam.b.mouths.find((each) => isFree(seam, each) && continues(own, each) && meet(own, each, scene))
    if (other) pairs.push([own, other])
  }
  return pairs
}

function isFree(seam: Seam, lane: LaneEnd): boolean {
  return !isLinked(seam, lane) && carriesTraffic(lane)
}
