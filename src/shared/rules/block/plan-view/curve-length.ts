import type { ActionCall, Measure } from '../../../finding'
import { cubicCurveOf } from '../../../geometry/reference-line'
import { shapeNode } from '../../../model/plan-view'
import { metres, tidy } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

const MATCH = 'road.geometry.parampoly3.length_match'
const NORMALIZED = 'road.geometry.parampoly3.normalized_range'
const ARC_LENGTH = 'road.geometry.parampoly3.arclength_range'

export const curveLength: BlockRule = {
  name: 'curve-length',
  title: 'A paramPoly3 is not as long as it says',
  help: 'The curve that the coefficients describe has another length than its segment states, so vehicles on it run too fast or too slowly. It is an error where `pRange` is the wrong one.',
  severity: 'error',
  asam: [MATCH, NORMALIZED, ARC_LENGTH],
  check(subject, report) {
    const { road, plan, tolerances } = subject
    plan?.segments.forEach((segment, i) => {
      const { shape, length, node, index, s } = segment
      if (shape.kind !== 'paramPoly3' || !length) return
      const actual = cubicCurveOf(segment)!.length
      if (Math.abs(actual - length) <= tolerances.length) return
      const { pRange } = shape
      const asam = pRange === 'normalized' ? [MATCH, NORMALIZED] : [ARC_LENGTH]
      const message = `${segmentName(subject, segment)} states a length that is ${metres(Math.abs(actual - length))} ${length > actual ? 'more' : 'less'} than its curve's ${metres(actual)}.`
      const measure: Measure = { quantity: 'length', value: Math.abs(actual - length) }
      const meant = plan.meantRange(segment)
      if (meant) {
        const curve = shapeNode(node)!
        const fixes = [fix(`Set pRange="${meant}"`, false, subject.set(curve, { pRange: meant }))]
        return report({
          message: `${message} Did you mean pRange="${meant}"?`,
          measure,
          node: curve,
          attribute: 'pRange',
          asam,
          fixes,
        })
      }
      // Where the road leaves just the room that the curve needs, nothing else has to move.
      const room = (plan.segments[i + 1]?.s ?? road!.length) - s
      const alone = pRange === 'normalized' && Math.abs(room - actual) <= tolerances.length
      const call: ActionCall = alone
        ? subject.set(node, { length: tidy(room) })
        : { action: 'set-geometry', road: road!.id, index, pRange }
      const fixes =
        actual > 0 && Number.isFinite(actual) && !plan.shuffled ? [fix("Use the curve's own length", alone, call)] : []
      report({ message, measure, node, attribute: 'length', severity: 'warning', asam, fixes })
    })
  },
}
