import type { Remedy } from '../remedy'
import { callOf, evidence } from './offers'

/** Faults of one record or segment, for which the rule's own fixes are the repairs, in their order. */
export const mendShapes: Remedy = {
  name: 'mend-shape',
  stage: 'geometry',
  rules: ['segment-gap', 'segment-kink', 'empty-segment', 'empty-section', 'negative-width', 'width-start'],
  *propose({ errors }) {
    for (const error of errors) {
      const { rule, roads, place, fixes } = error
      const repair = { cause: `${rule} road ${roads[0]} ${place.path}`, reason: evidence([error]), mends: [error] }
      for (const fix of fixes)
        if (!callOf(fix, 'refit-connecting-road'))
          yield {
            ...repair,
            title: `Road ${roads[0]}: ${fix.title[0]!.toLowerCase()}${fix.title.slice(1)}`,
            actions: fix.actions,
          }
    }
  },
}
