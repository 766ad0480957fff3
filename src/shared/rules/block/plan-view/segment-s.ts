import { andMore, metres } from '../../words'
import type { BlockRule } from '../rule'
import { segmentName } from './boundary-report'
import { gravityOf, hasDoubtfulLength, recomputeFix } from './stations'

const SUM = 'road.geometry.s-value_sum'
const ORDER = 'road.geometry.elem_asc_order'

export const segmentS: BlockRule = {
  name: 'segment-s',
  title: "A segment's s does not add up",
  help: "A segment's s must be the sum of the lengths before it. Otherwise vehicles jump along the road there. Less than 10 cm is a warning.",
  severity: 'error',
  asam: [SUM, ORDER],
  check(subject, report) {
    const { plan, tolerances } = subject
    if (!plan) return
    let sum = 0
    const wrong = plan.segments.flatMap((segment) => {
      const miss = segment.s - sum
      sum += segment.length
      return Math.abs(miss) > tolerances.length ? [{ segment, miss }] : []
    })
    if (!wrong.length) return
    const descends = plan.segments.some(({ s }, i, all) => i > 0 && s < all[i - 1]!.s)
    if (!descends && hasDoubtfulLength(subject)) return
    const { segment, miss } = wrong.find((each) => gravityOf(each.miss) === 'error') ?? wrong[0]!
    report({
      message: `${segmentName(subject, segment)} has an s that is ${metres(Math.abs(miss))} ${miss > 0 ? 'more' : 'less'} than the ${metres(segment.s - miss)} of segments before it.${andMore(wrong.length)}`,
      measure: { quantity: 'length', value: Math.abs(miss) },
      node: segment.node,
      attribute: 's',
      severity: gravityOf(miss),
      variant: plan.segments[0]!.s > tolerances.length ? 'starts-late' : undefined,
      asam: descends ? [SUM, ORDER] : [SUM],
      fixes: recomputeFix(subject, 'Recompute s from the lengths'),
    })
  },
}
