import { segmentPose } from '../../../geometry/reference-line'
import { shapeAttributes, shapeNode, type Coefficients } from '../../../model/plan-view'
import { tidy } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

const SINCE = 7
const ZERO = 1e-6

export const curveStart: BlockRule = {
  name: 'curve-start',
  title: 'A paramPoly3 starts off its own pose',
  help: "From 1.7, a paramPoly3 must start at its segment's x and y, along its heading: aU, aV and bV are 0, and bU is positive.",
  severity: 'warning',
  asam: ['road.geometry.paramPoly3.valid_parameters'],
  check(subject, report) {
    if (subject.revision < SINCE) return
    for (const segment of subject.road?.geometries ?? []) {
      const { shape } = segment
      if (shape.kind !== 'paramPoly3') continue
      const { u, v } = shape
      const attribute =
        Math.abs(u[0]) > ZERO
          ? 'aU'
          : Math.abs(v[0]) > ZERO
            ? 'aV'
            : Math.abs(v[1]) > ZERO
              ? 'bV'
              : u[1] > 0
                ? undefined
                : 'bU'
      const node = attribute && shapeNode(segment.node)
      if (!node || subject.isFlawed(node)) continue
      const { x, y, hdg } = segmentPose(segment, 0)
      const [cos, sin] = [Math.cos(hdg - segment.hdg), Math.sin(hdg - segment.hdg)]
      const turned = (along: number, across: number): Coefficients =>
        u.map((value, power) =>
          power ? Number((value * along + v[power]! * across).toPrecision(15)) : 0,
        ) as Coefficients
      const { pRange: _, ...values } = shapeAttributes({ ...shape, u: turned(cos, sin), v: turned(-sin, cos) })
      const restate = subject.setEach([
        [segment.node, { x: tidy(x), y: tidy(y), hdg }],
        [node, { ...values, bV: 0 }],
      ])
      report({
        message: `${segmentName(subject, segment)} has a paramPoly3 whose ${attribute} must be ${attribute === 'bU' ? 'positive' : '0'}.`,
        node,
        attribute,
        fixes: u[1] || v[1] ? [fix('State the same curve from its true start', false, restate)] : [],
      })
    }
  },
}
