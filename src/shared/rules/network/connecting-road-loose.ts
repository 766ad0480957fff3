import { LINK_AT } from '../../model/end'
import { jointAt } from './joint'
import { carriesTraffic } from './measure'
import type { NetworkRule } from './rule'
import { linkPlace, pointsOf } from './words'

export const connectingRoadLoose: NetworkRule = {
  name: 'connecting-road-loose',
  title: 'Connecting road with a loose end',
  help: 'A road with traffic inside a junction has no link at one end, and touches no arm there.',
  severity: 'error',
  asam: [],
  tip(tip, scene) {
    const { road, end, link, mouths } = tip
    if (
      link ||
      scene.junction(road.junction)?.type !== 'default' ||
      !mouths.some(carriesTraffic) ||
      jointAt(tip, scene).fault
    )
      return undefined
    return {
      message: `Road ${road.id} lies in junction ${road.junction} and has no ${LINK_AT[end]}.`,
      severity: mouths.some((lane) => lane.arrives && carriesTraffic(lane)) ? 'error' : 'warning',
      place: linkPlace(tip),
      points: pointsOf(tip),
      roads: [road.id],
      junction: road.junction,
    }
  },
}
