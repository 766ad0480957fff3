import type { Fix } from '../../../finding'
import { andMore, degrees, metres } from '../../words'
import type { SegmentBoundary } from '../plan'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { boundaryPoints, closingFixes, segmentName } from './boundary-report'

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
    const doublesBack = kink > Math.PI * 0.75
    report({
      message: `${segmentName(subject, after)} turns off ${degrees(kink)} from the end of segment ${before.index}.${andMore(kinks.length)}`,
      measure: { quantity: 'kink', value: kink },
      node: after.node,
      attribute: 'hdg',
      severity: doublesBack ? 'error' : 'warning',
      related: before.node,
      points: boundaryPoints(subject, boundary).slice(1),
      fixes: [...(doublesBack ? stubFix(subject, boundary) : []), ...closingFixes(subject, boundary)],
    })
  },
}

/** Metres. */
const LONGEST_STUB = 5

/** A converter that cuts a road back to its junction may overshoot a corner, and leave a stub that points backwards. */
function stubFix({ road, plan }: Subject, { after: { s } }: SegmentBoundary): Fix[] {
  const [end, length] = s < road!.length / 2 ? (['start', s] as const) : (['end', road!.length - s] as const)
  if (plan!.shuffled || !(length > 0 && length < LONGEST_STUB)) return []
  const title = `Cut off the ${metres(length)} at its ${end} that point backwards`
  return [fix(title, false, { action: 'set-back-end', road: road!.id, end, metres: length })]
}
