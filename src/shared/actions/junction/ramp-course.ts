import { chain, lengthOf } from '../../geometry/fit-poses'
import type { Knot } from '../../geometry/pieces'
import { wrapAngle } from '../../geometry/pose'
import { endPose } from '../../geometry/reference-line'
import type { Segment } from '../../model/plan-view'
import type { Gate } from '../layout/course'
import type { Laid } from './lay-road'

/** Radians by which a ramp bends away before it runs straight. */
const BEND = 0.35

/** The ramp is worked out from the fork outward, and turned round where its traffic runs the other way. */
export function rampCourse(
  tip: Gate,
  lead: Segment[],
  clear: Gate,
  curvature: number,
  length: number,
  inward: boolean,
): Pick<Laid, 'segments' | 'elevation' | 'superelevation'> {
  const bend = length - BEND / Math.abs(curvature) < 1 ? length : BEND / Math.abs(curvature)
  const shapes: Pick<Segment, 'length' | 'shape'>[] = [
    { length: bend, shape: { kind: 'arc', curvature } },
    { length: length - bend, shape: { kind: 'line' } },
  ]
  const segments = [
    ...lead,
    ...chain(
      { x: clear.x, y: clear.y, hdg: wrapAngle(clear.hdg) },
      shapes.filter((each) => each.length),
    ),
  ]
  const [gore, total] = [lengthOf(lead), lengthOf(segments)]
  const level = { ...clear, z: clear.z + (clear.slope * length) / 2, slope: 0, roll: 0 }
  const gates = [...(lead.length ? [{ ...tip, s: 0 }] : []), { ...clear, s: gore }, { ...level, s: total }]
  const sign = inward ? -1 : 1
  const knots = (of: (gate: Gate) => Omit<Knot, 's'>): Knot[] =>
    gates.map((gate) => ({ s: inward ? total - gate.s : gate.s, ...of(gate) })).sort((a, b) => a.s - b.s)
  return {
    segments: inward ? segments.map(backwards).reverse() : segments,
    elevation: knots(({ z, slope }) => ({ value: z, slope: sign * slope })),
    superelevation: knots(({ roll }) => ({ value: sign * roll, slope: 0 })),
  }
}

/** Of a line or an arc. */
function backwards(segment: Segment): Segment {
  const { x, y, hdg } = endPose(segment)
  const { shape, length } = segment
  return {
    x,
    y,
    hdg: wrapAngle(hdg + Math.PI),
    length,
    shape: shape.kind === 'arc' ? { ...shape, curvature: -shape.curvature } : shape,
  }
}
