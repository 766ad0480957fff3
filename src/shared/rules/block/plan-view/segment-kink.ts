import { andMore, degrees } from '../../words'
import type { BlockRule } from '../rule'
import { chainFix, jointPoints, refitFix, segmentName } from './joint'

export const segmentKink: BlockRule = {
  name: 'segment-kink',
  title: 'Kink between segments',
  help: 'A segment starts with another heading than the one before it ends with. Lanes tear open on the outside of the corner. It is an error where the road doubles back.',
  severity: 'error',
  asam: ['road.geometry.refline_no_kinks'],
  check(subject, report) {
    const { plan, tolerances } = subject
    // A retyped heading also opens a gap at the segment's far end, which is the finding then.
    const kinks = plan?.joints.filter(
      (joint, i, all) =>
        joint.kink > tolerances.kink &&
        joint.gap <= tolerances.gap &&
        !plan.isExplained(joint) &&
        !(all[i + 1] && all[i + 1]!.gap > tolerances.gap),
    )
    if (!kinks?.length) return
    const joint = kinks.reduce((worst, each) => (each.kink > worst.kink ? each : worst))
    const { before, after, kink } = joint
    report({
      message: `${segmentName(subject, after)} turns off ${degrees(kink)} from the end of segment ${before.index}.${andMore(kinks.length)}`,
      node: after.node,
      attribute: 'hdg',
      severity: kink > Math.PI * 0.75 ? 'error' : 'warning',
      related: before.node,
      points: jointPoints(subject, joint).slice(1),
      fixes: [...chainFix(subject, joint), ...refitFix(subject, joint)],
    })
  },
}
