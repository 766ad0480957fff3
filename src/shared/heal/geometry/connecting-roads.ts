import type { Remedy } from '../remedy'
import { byRoad, evidence } from './offers'

/** Where arms overlap: both give way alike, or only one of them does. */
const SHARES = [0.5, 0, 1]

export const refitConnectingRoads: Remedy = {
  name: 'refit-connecting-road',
  stage: 'geometry',
  rules: ['lane-gap', 'lane-step', 'empty-segment'],
  *propose({ errors }) {
    for (const [road, mends] of byRoad(errors, 'refit-connecting-road')) {
      // Its other end is linked to a road far away, and refitting would drag it there.
      const stray = errors.find(({ fixes, roads }) => !fixes.length && roads.includes(road))
      if (stray) {
        yield {
          mends,
          reason: `Connecting road ${road} cannot be refitted until its link is settled. ${stray.message}`,
        }
        continue
      }
      const repair = { cause: `road ${road}`, title: `Refit connecting road ${road}`, reason: evidence(mends), mends }
      yield { ...repair, actions: [{ action: 'refit-connecting-road', road }] }
      for (const share of SHARES) yield { ...repair, actions: [{ action: 'refit-connecting-road', road, share }] }
    }
  },
}
