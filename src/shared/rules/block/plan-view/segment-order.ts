import type { ActionCall } from '../../../finding'
import { rounded } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

export const segmentOrder: BlockRule = {
  name: 'segment-order',
  title: 'Segments out of order',
  help: 'Segments must stand in ascending s. Simulators search the list as it stands, and so pick the wrong one.',
  severity: 'error',
  asam: ['road.geometry.elem_asc_order'],
  check(subject, report) {
    const { plan } = subject
    if (!plan?.shuffled) return
    const listed = plan.segments.toSorted((a, b) => a.index - b.index)
    const at = listed.findIndex(({ s }, i) => i > 0 && s < listed[i - 1]!.s)
    const [before, late] = [listed[at - 1]!, listed[at]!]
    const sort: ActionCall = { action: 'sort-records', in: subject.ref, path: 'planView', name: 'geometry' }
    report({
      message: `${segmentName(subject, late)} starts at s = ${rounded(late.s)}, but stands after one at s = ${rounded(before.s)}.`,
      node: late.node,
      attribute: 's',
      related: before.node,
      fixes: [fix('Sort the segments by s', plan.closed, sort)],
    })
  },
}
