import type { Fix } from '../../finding'
import type { Remedy } from '../remedy'
import { callOf, evidence, halved, leastMovingFirst } from './offers'

const closing = (fix: Fix | undefined) => callOf(fix, 'close-gap', 'level-step')

/** Between two roads that are linked to each other, or by a direct junction. */
export const closeRoadGaps: Remedy = {
  name: 'close-road-gap',
  stage: 'geometry',
  rules: ['lane-gap', 'lane-step', 'linked-roads-apart'],
  *propose({ doc, errors }) {
    for (const error of errors) {
      const { fixes } = error
      const mends = [error]
      if (!fixes.length)
        yield { mends, reason: 'The roads lie too far apart to be bent together. Only you can say which was meant.' }
      const call = closing(fixes[0])
      if (!call?.to) continue
      const ends = [call, call.to].map(({ road, end }) => `road ${road} ${end}`).sort()
      const repair = { cause: ends.join(' and '), reason: evidence(mends), mends }
      for (const { title, actions } of leastMovingFirst(doc, fixes)) yield { ...repair, title, actions }
      yield {
        ...repair,
        title: `Bring roads ${call.road} and ${call.to.road} together, half the way each`,
        actions: halved(fixes[0]!),
      }
    }
  },
}
