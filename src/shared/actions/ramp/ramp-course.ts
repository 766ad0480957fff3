import { cutSegment } from '../../geometry/cut-segment'
import { chain, lengthOf } from '../../geometry/fit-poses'
import type { Knot, Piece } from '../../geometry/pieces'
import { wrapAngle } from '../../geometry/pose'
import type { Segment } from '../../model/plan-view'
import { ease, type Gate } from '../layout/course'
import type { NewRoad } from '../records/new-road'

/** Radians by which a ramp bends away before it runs straight. */
const BEND = 0.35

/** The ramp is worked out from the fork outward, and turned round where its traffic runs the other way. */
export function rampCourse(
  parting: Gate,
  lead: Segment[],
  clear: Gate,
  curvature: number,
  length: number,
  inward: boolean,
  revision: number,
): Pick<NewRoad, 'segments' | 'elevation' | 'superelevation'> {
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
  const gates = [...(lead.length ? [{ ...parting, s: 0 }] : []), { ...clear, s: gore }, { ...level, s: total }]
  const sign = inward ? -1 : 1
  const profile = (of: (gate: Gate) => Omit<Knot, 's'>): Piece[] => {
    const knots = gates.map((gate) => ({ s: inward ? total - gate.s : gate.s, ...of(gate) })).sort((a, b) => a.s - b.s)
    return knots.slice(1).map((to, i) => {
      const { s, value, slope } = knots[i]!
      return { ...ease(value, to.value, to.s - s, slope, to.slope), s }
    })
  }
  return {
    segments: inward ? segments.map((each) => cutSegment(each, each.length, 0, revision)).reverse() : segments,
    elevation: profile(({ z, slope }) => ({ value: z, slope: sign * slope })),
    superelevation: profile(({ roll }) => ({ value: sign * roll, slope: 0 })),
  }
}
