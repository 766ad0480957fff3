// Which road end an error is about, and what lies at an end, whatever the links say.
import type { Finding } from '../../finding'
import { distance } from '../../geometry/vector'
import { ENDS } from '../../model/end'
import type { LaneEndSummary } from '../../network/end-summary'
import { carriesTraffic, continues } from '../../network/lane-end'
import type { LinkedRoadEnd, Network } from '../../network/network'
import { adjoin, distanceBetween, planGap, touch, turnBetween } from '../../network/resolve/fit'
import { isKnown, partnerOf } from '../../network/resolve/road-link'
import { linkPlace } from '../../rules/network/words'

/** Metres and radians. Ends that are so near and so well in line are meant for each other, if both lack a neighbour. */
const [REACH, TURN] = [2, Math.PI / 9]

/** The end whose road link, or lack of one, the error points at. */
export function endOf({ place, points: [point] }: Finding, network: Network): LinkedRoadEnd | undefined {
  const road = network.entry(place.key)?.road
  const ends = road ? ENDS.map((end) => road.ends[end]).filter((each) => linkPlace(each).path === place.path) : []
  const away = ({ pose }: LinkedRoadEnd): number => (pose && point ? distance(pose.point, point) : 0)
  return ends.sort((a, b) => away(a) - away(b))[0]
}

/** The ends into which a lane of this one runs on, though perhaps across a gap. The nearest is first. */
export function endsAt(roadEnd: LinkedRoadEnd, network: Network): LinkedRoadEnd[] {
  if (!roadEnd.road.sound) return []
  const lanes = chiefLanes(roadEnd)
  const runsOn = (other: LinkedRoadEnd): boolean =>
    // A short road's two ends are near and in line, but back to back.
    (other.road !== roadEnd.road || touch(roadEnd, other, network)) &&
    turnBetween(roadEnd, roadEnd.pose!.hdg, other, other.pose!.hdg) < TURN &&
    lanes.some((own) => other.lanes.some((lane) => continues(own, lane) && planGap(own, lane) < REACH))
  return [...network.endsFacing(roadEnd, REACH, TURN)]
    .filter((other) => isKnown(other.road, network) && runsOn(other))
    .sort((a, b) => distanceBetween(roadEnd, a) - distanceBetween(roadEnd, b))
}

/** Whether the end's link leads to something else that is really there. */
export function isTaken(roadEnd: LinkedRoadEnd, suitor: LinkedRoadEnd, network: Network): boolean {
  const { link } = roadEnd
  if (!link || !network.has(link.elementType, link.elementId)) return false
  if (link.elementType === 'junction') return link.elementId !== suitor.road.junction
  const partner = partnerOf(roadEnd, network)
  return (
    !partner ||
    (partner !== suitor && (adjoin(roadEnd, partner, network) || endsAt(roadEnd, network).includes(partner)))
  )
}

export function canEnter(roadEnd: LinkedRoadEnd): boolean {
  return chiefLanes(roadEnd).some(({ departs }) => departs)
}

/** Those with traffic or, on a footpath or the like, all. */
function chiefLanes({ lanes }: LinkedRoadEnd): LaneEndSummary[] {
  return lanes.some(carriesTraffic) ? lanes.filter(carriesTraffic) : lanes
}
