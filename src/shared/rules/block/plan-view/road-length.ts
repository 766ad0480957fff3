import { toNumber } from '../../../xml/node'
import { metres } from '../../words'
import type { BlockRule } from '../rule'
import { pointAt } from '../position'
import { gravityOf, hasDoubtfulLength, recomputeFix } from './stations'

export const roadLength: BlockRule = {
  name: 'road-length',
  title: "A road's length does not add up",
  help: "A road's length must be the sum of its segments' lengths. Otherwise vehicles leave it early, or run on past its end. Less than 10 cm is a warning.",
  severity: 'error',
  asam: ['road.length_sum_geometries'],
  check(subject, report) {
    const { plan, road, root, tolerances } = subject
    const stated = toNumber(root.attrs.length)
    if (!plan || !(stated >= 0)) return
    const miss = stated - plan.length
    if (Math.abs(miss) <= tolerances.length || hasDoubtfulLength(subject)) return
    // Where the length agrees with the last segment's wrong s, that s is the finding.
    const last = plan.segments.at(-1)!
    if (Math.abs(last.s + last.length - stated) <= tolerances.length / 2 && Math.abs(miss) > 2 * tolerances.length)
      return
    report({
      message: `${subject.name} states a length that is ${metres(Math.abs(miss))} ${miss > 0 ? 'more' : 'less'} than the ${metres(plan.length)} of its segments.`,
      measure: { quantity: 'length', value: Math.abs(miss) },
      node: root,
      attribute: 'length',
      severity: gravityOf(miss),
      points: pointAt(road!, plan.length),
      fixes: recomputeFix(subject, `Set the length to ${metres(plan.length)}`),
    })
  },
}
