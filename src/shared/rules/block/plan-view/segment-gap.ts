import type { Fix } from '../../../finding'
import { shapeAttributes, shapeNode, type Shape } from '../../../model/plan-view'
import { metres, rounded, tidy } from '../../words'
import type { SegmentBoundary } from '../plan'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { boundaryPoints, closingFixes, segmentName } from './boundary-report'
import { gravityOf } from './stations'

export const segmentGap: BlockRule = {
  name: 'segment-gap',
  title: 'Gap between segments',
  help: 'A segment of the reference line does not start where the one before it ends, so vehicles jump. It usually follows from retyping a length or a curvature, since every segment states its own start. Less than 10 cm is a warning.',
  severity: 'error',
  asam: ['lane_smoothness.contact_point_no_horizontal_gaps', 'road.geometry.refline_no_gaps'],
  check(subject, report) {
    const { plan, tolerances } = subject
    if (!plan || plan.closed) return
    for (let i = 0; i < plan.boundaries.length; i++) {
      const boundary = plan.boundaries[i]!
      const { before, after, from, gap } = boundary
      if (gap <= tolerances.gap || plan.isExplained(boundary)) continue
      // One segment that is out of place opens a gap at both of its ends.
      const next = plan.boundaries[i + 1]
      const displaced = next && next.gap > tolerances.gap && plan.reaches({ ...after, x: from.x, y: from.y }, next.to)
      if (displaced) i++
      const move = fix(
        `Move segment ${after.index} back in line`,
        false,
        subject.set(after.node, { x: tidy(from.x), y: tidy(from.y) }),
      )
      const slip = displaced ? undefined : curvatureSlip(subject, boundary)
      report({
        message: `${segmentName(subject, after)} starts ${metres(gap)} from the end of segment ${before.index}.${slip?.hint ?? ''}`,
        measure: { quantity: 'gap', value: gap },
        node: after.node,
        attribute: Math.abs(after.x - from.x) >= Math.abs(after.y - from.y) ? 'x' : 'y',
        severity: gravityOf(gap),
        related: before.node,
        points: boundaryPoints(subject, boundary),
        fixes: displaced
          ? [move]
          : [...(slip ? [slip.fix] : []), ...lengthFix(subject, boundary), ...closingFixes(subject, boundary)],
      })
    }
  },
}

const SLIPS = [
  { change: (value: number) => -value, fact: 'Positive curvature turns left.' },
  { change: (value: number) => value && 1 / value, fact: 'Curvature is one over the radius.' },
]

function curvatureSlip(subject: Subject, { before, to }: SegmentBoundary): { hint: string; fix: Fix } | undefined {
  const { shape } = before
  if (shape.kind !== 'arc' && shape.kind !== 'spiral') return undefined
  for (const { change, fact } of SLIPS) {
    const entries = Object.entries(shapeAttributes(shape)).map(
      ([name, value]) => [name, change(Number(value)) + 0] as const,
    )
    const values = Object.fromEntries(entries)
    if (!subject.plan!.reaches({ ...before, shape: { kind: shape.kind, ...values } as Shape }, to)) continue
    const meant = entries.map(([name, value]) => `${name}="${rounded(value)}"`).join(' ')
    return {
      hint: ` ${fact} Did you mean ${meant} in segment ${before.index}?`,
      fix: fix(`Set ${meant}`, false, subject.set(shapeNode(before.node)!, values)),
    }
  }
  return undefined
}

/** Where the two s values still tell the length that closes the gap. */
function lengthFix(subject: Subject, { before, after, to }: SegmentBoundary): Fix[] {
  const length = tidy(after.s - before.s)
  if (!(length > 0) || !subject.plan!.reaches({ ...before, length }, to)) return []
  return [fix(`Make segment ${before.index} ${metres(length)} long`, false, subject.set(before.node, { length }))]
}
