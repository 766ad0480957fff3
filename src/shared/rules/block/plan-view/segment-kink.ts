import { andMore, degrees } from '../../words'
import type { BlockRule } from '../rule'
import { chainFix, boundaryPoints, refitFix, segmentName } from './boundary-report'

export const segmentKink: BlockRule = {
  name: 'segment-kink',
  title: 'Kink between segments',
  help: 'A segment starts with another heading than the one before it ends with. Lanes tear open on the outside of the corner. It is an error where the road doubles back.',
  severity: 'error',
  asam: ['road.geometry.refline_no_kinks'],
  check(subject, report) {
    const { plan, tolerances } = subject
    // A retyped heading also opens a gap at the segment's far end, which is the finding then.
    const kinks = plan?.boundaries.filter(
      (boundary, i, all) =>
        boundary.kink > tolerances.kink &&
        boundary.gap <= tolerances.gap &&
        !plan.isExplained(boundary) &&
        !(all[i + 1] && all[i + 1]!.gap > tolerances.gap),
    )
    if (!kinks?.length) return
    const boundary = kinks.reduce((worst, each) => (each.kink > worst.kink ? each : worst))
    const { before, after, kink } = boundary
    report({
      message: `${segmentName(subject, after)} turns off ${degrees(kink)} from the end of segment ${before.index}.${andMore(kinks.length)}`,
      measure: { quantity: 'kink', value: kink },
      node: after.node,
      attribute: 'hdg',
      severity: kink > Math.PI * 0.75 ? 'error' : 'warning',
      related: before.node,
      points: boundaryPoints(subject, boundary).slice(1),
      fixes: [...chainFix(subject, boundary), ...refitFix(subject, boundary)],
    })
  },
}
