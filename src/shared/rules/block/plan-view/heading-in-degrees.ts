import { DEGREE } from '../../../geometry/pose'
import { andMore, rounded } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

export const headingInDegrees: BlockRule = {
  name: 'heading-in-degrees',
  title: 'Heading in degrees',
  help: "Headings are in radians. This one fits its neighbours only when read as degrees or, on a road's only segment, is a round number of more than two turns.",
  severity: 'error',
  asam: ['lane_smoothness.contact_point_no_horizontal_gaps', 'road.geometry.refline_no_gaps'],
  check(subject, report) {
    const { plan } = subject
    if (!plan?.inDegrees.size) return
    const segments = [...plan.inDegrees]
    const first = segments[0]!
    const convert = subject.setEach(segments.map(({ node, hdg }) => [node, { hdg: hdg * DEGREE }]))
    report({
      message: `${segmentName(subject, first)} has the heading ${first.hdg}, which is read as radians. Did you mean ${first.hdg}°, which is ${rounded(first.hdg * DEGREE)}?${andMore(segments.length)}`,
      node: first.node,
      attribute: 'hdg',
      severity: plan.boundaries.length ? 'error' : 'warning',
      asam: plan.closed ? [] : undefined,
      fixes: [fix('Convert from degrees to radians', false, convert)],
    })
  },
}
