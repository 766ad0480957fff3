import { LINK_AT } from '../../model/end'
import { carriesTraffic } from '../../network/lane-end'
import type { LinkedRoadEnd, Network } from '../../network/network'
import { resolveLink } from '../../network/resolve/road-link'
import type { NetworkRule } from './rule'
import { linkPlace, pointsOf } from './words'

export const connectingRoadLoose: NetworkRule = {
  name: 'connecting-road-loose',
  title: 'Connecting road with a loose end',
  help: 'A road with traffic inside a junction has no link at one end, and touches no arm there.',
  severity: 'error',
  asam: [],
  roadEnd(roadEnd, scene) {
    const { road, end, link, lanes } = roadEnd
    if (
      link ||
      scene.junction(road.junction)?.type !== 'default' ||
      !lanes.some(carriesTraffic) ||
      resolveLink(roadEnd, scene).fault
    )
      return undefined
    return {
      message: `Road ${road.id} lies in junction ${road.junction} and has no ${LINK_AT[end]}.`,
      severity: endsTurn(roadEnd, scene) ? 'error' : 'warning',
      place: linkPlace(roadEnd),
      points: pointsOf(roadEnd),
      roads: [road.id],
      junction: road.junction,
    }
  },
}

/** Whether traffic that has entered a junction arrives at this end of its connecting road. */
export function endsTurn({ road, lanes }: LinkedRoadEnd, network: Network): boolean {
  return (
    network.junction(road.junction)?.type === 'default' && lanes.some((lane) => lane.arrives && carriesTraffic(lane))
  )
}
