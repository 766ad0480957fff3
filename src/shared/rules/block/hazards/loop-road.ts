import { linkedJunction } from '../../../model/road'
import { clipped, tidy } from '../../words'
import { hazard } from './hazard'

export const loopRoad = hazard({
  name: 'loop-road',
  title: 'Both ends at one junction',
  help: 'A connection names its incoming road, but not the end of it. Where both ends meet the junction, a reader that does not look at the geometry takes the wrong one for half of the traffic.',
  severity: 'error',
  *find({ road }) {
    const junction = linkedJunction(road?.links.start)
    if (!road || junction === undefined || junction !== linkedJunction(road.links.end)) return
    yield {
      variant: 'loop',
      node: road.node,
      fact: `starts and ends at junction ${clipped(junction)}`,
      mend: {
        title: 'Split the road in two',
        call: () => ({ action: 'split-road', road: road.id, s: tidy(road.length / 2) }),
      },
    }
  },
})
