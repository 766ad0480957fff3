import { shapeNode } from '../../../model/plan-view'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

const SINCE = 9
const ARC = 'road.geometry.arc.no_zero_curvature'
const SPIRAL = 'road.geometry.spiral.curvature_change'

export const simplerShape: BlockRule = {
  name: 'simpler-shape',
  title: 'An arc or spiral that is none',
  help: 'An arc without curvature is a line, and a spiral whose curvature does not change is an arc. Some readers divide by zero there. It is a warning from 1.9, which advises against it.',
  severity: 'warning',
  asam: [ARC, SPIRAL],
  check(subject, report) {
    for (const segment of subject.plan?.segments ?? []) {
      const { shape, length } = segment
      const steady = shape.kind === 'spiral' && shape.curvStart === shape.curvEnd
      if (!length || !(steady || (shape.kind === 'arc' && !shape.curvature))) continue
      const node = shapeNode(segment.node)!
      const curvature = steady && shape.curvStart ? node.attrs.curvStart : undefined
      const [kind, noun] = curvature ? ['arc', 'an arc'] : ['line', 'a line']
      const values = subject.set(node, { curvStart: undefined, curvEnd: undefined, curvature })
      report({
        message: `${segmentName(subject, segment)} is ${steady ? 'a spiral whose curvature does not change' : 'an arc with no curvature'}.`,
        node,
        severity: subject.revision >= SINCE ? 'warning' : 'info',
        variant: shape.kind,
        workaround: {
          title: 'Write the simpler shapes',
          actions: [{ action: 'simplify-shapes', road: subject.road!.id, shapes: [steady ? 'spiral' : 'arc'] }],
        },
        asam: [steady ? SPIRAL : ARC],
        fixes: [
          fix(`Make it ${noun}`, false, values, {
            action: 'rename',
            in: subject.ref,
            paths: [subject.path(node)],
            to: kind,
          }),
        ],
      })
    }
  },
}
