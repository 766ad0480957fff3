import type { Remedy } from '../remedy'
import { byRoad, evidence } from './offers'

/** All of a road's steps at once, since those of two lanes may partly make up for each other. */
export const smoothSteps: Remedy = {
  name: 'smooth-steps',
  stage: 'geometry',
  rules: ['profile-step'],
  *propose({ errors }) {
    for (const [road, all] of byRoad(errors, 'smooth-profile')) {
      // One step that is too high must not hold up the others.
      for (const mends of all.length > 1 ? [all, ...all.map((error) => [error])] : [all]) {
        const actions = mends.flatMap(({ fixes }) => fixes[0]!.actions)
        const title = `Smooth the step${actions.length > 1 ? 's' : ''} along road ${road}`
        yield { cause: `road ${road}`, title, reason: evidence(mends), mends, actions }
      }
    }
  },
}
