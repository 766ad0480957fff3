// An arm whose traffic has no way at all through its junction gets the turns that it lacks.
import type { Remedy } from '../remedy'

export const wayOn: Remedy = {
  name: 'way-on',
  stage: 'links',
  rules: ['lane-no-exit'],
  *propose({ errors }) {
    for (const error of errors) {
      const cause = `road ${error.roads[0]} junction ${error.junction}`
      const reason = `No connecting road starts where road ${error.roads[0]} arrives, so its traffic would stall there.`
      for (const { title, actions } of error.fixes) yield { cause, title, reason, mends: [error], actions }
    }
  },
}
