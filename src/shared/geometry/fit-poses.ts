// Curves that leave one pose and arrive at another, exact in position and heading.
import type { Segment, Shape } from '../model/plan-view'
import { Refusal } from '../refusal'
import { toLocal, wrapAngle, type Pose } from './pose'
import { integrate } from './quadrature'
import { cubicCurveOf, endPose, segmentPose } from './reference-line'

/** Radians. A segment that turns less than this more than a simpler shape would is that shape. */
const NO_TURN = 1e-10
/** Metres. No segment is made shorter. */
export const SHORTEST_SEGMENT = 0.01
/** A line and an arc are preferred to a clothoid that swerves, until they are this much tighter. */
const SWERVE_PENALTY = 1.25
const QUADRATURE_PIECES = 12
const CURVATURE_PROBES = 24

/** One line, arc or clothoid; or a line and an arc, where a clothoid would first swerve the wrong way. */
export function fitPoses(from: Pose, to: Pose): Segment[] {
  const clothoid = fitClothoid(from, to)
  const { shape } = clothoid
  const plain = shape.kind === 'spiral' && shape.curvStart * shape.curvEnd < 0 ? lineAndArc(from, to) : undefined
  return plain && peakCurvature(plain) < SWERVE_PENALTY * peakCurvature([clothoid]) ? plain : [clothoid]
}

/** Newton's method on the one unknown that is left when the chord is the unit, after Bertolazzi and Frego. */
function fitClothoid(from: Pose, to: Pose): Segment {
  const chord = Math.hypot(to.x - from.x, to.y - from.y)
  if (!(chord >= SHORTEST_SEGMENT)) throw new Refusal('The two ends lie at one point, so no curve fits between them.')
  const bearing = Math.atan2(to.y - from.y, to.x - from.x)
  const [first, last] = [wrapAngle(from.hdg - bearing), wrapAngle(to.hdg - bearing)]
  const turn = last - first
  let bend = 3 * (first + last)
  const angle = (p: number): number => first + p * (turn - bend + p * bend)
  for (let n = 0; n < 30; n++) {
    const step = overUnit((p) => Math.sin(angle(p))) / overUnit((p) => Math.cos(angle(p)) * (p * p - p))
    bend -= step
    if (Math.abs(step) < 1e-14) break
  }
  const length = chord / overUnit((p) => Math.cos(angle(p)))
  if (!(length > 0 && length < 100 * chord)) throw new Refusal('The two ends face away from each other.')
  let shape: Shape = { kind: 'spiral', curvStart: (turn - bend) / length, curvEnd: (turn + bend) / length }
  if (Math.abs(bend) < NO_TURN)
    shape = Math.abs(turn) < NO_TURN ? { kind: 'line' } : { kind: 'arc', curvature: turn / length }
  return { x: from.x, y: from.y, hdg: from.hdg, length, shape }
}

function overUnit(f: (p: number) => number): number {
  let sum = 0
  for (let i = 0; i < QUADRATURE_PIECES; i++) sum += integrate(f, i / QUADRATURE_PIECES, (i + 1) / QUADRATURE_PIECES)
  return sum
}

/** How far ahead of `from`, and behind `to`, their tangents cross. Undefined where they do not. */
export function tangentLengths(from: Pose, to: Pose): [number, number] | undefined {
  const { x, y, hdg } = toLocal(from, to)
  const second = y / Math.sin(hdg)
  const first = x - second * Math.cos(hdg)
  return first > 0 && second > 0 && Number.isFinite(first + second) ? [first, second] : undefined
}

function lineAndArc(from: Pose, to: Pose): Segment[] | undefined {
  const [first, second] = tangentLengths(from, to) ?? [0, 0]
  if (Math.abs(first - second) < SHORTEST_SEGMENT) return undefined
  const turn = wrapAngle(to.hdg - from.hdg)
  const curvature = Math.tan(turn / 2) / Math.min(first, second)
  const arc = { length: turn / curvature, shape: { kind: 'arc', curvature } } as const
  const line = { length: Math.abs(first - second), shape: { kind: 'line' } } as const
  return chain(from, first > second ? [line, arc] : [arc, line])
}

/** Hermite's cubic between two poses, with tangents of these lengths, or else of that which fits a circular arc best. */
export function fitCubic(from: Pose, to: Pose, first?: number, last?: number): Segment {
  const { x, y, hdg } = toLocal(from, to)
  const pull = first ?? Math.hypot(x, y) / Math.cos(wrapAngle(hdg) / 4) ** 2
  if (first === undefined && !(pull >= SHORTEST_SEGMENT))
    throw new Refusal('Two points lie at one place, so no curve fits between them.')
  const [du, dv] = [(last ?? pull) * Math.cos(hdg), (last ?? pull) * Math.sin(hdg)]
  const shape: Shape = {
    kind: 'paramPoly3',
    u: [0, pull, 3 * x - 2 * pull - du, pull + du - 2 * x],
    v: [0, 0, 3 * y - dv, dv - 2 * y],
    pRange: 'normalized',
  }
  return { x: from.x, y: from.y, hdg: from.hdg, shape, length: cubicCurveOf({ shape, length: 1 })!.length }
}

/** Shapes laid one after another. */
export function chain(from: Pose, shapes: Pick<Segment, 'shape' | 'length'>[]): Segment[] {
  let pose = from
  return shapes.map(({ shape, length }) => {
    const segment = { x: pose.x, y: pose.y, hdg: pose.hdg, shape, length }
    pose = endPose(segment)
    return segment
  })
}

export function lengthOf(segments: readonly Pick<Segment, 'length'>[]): number {
  return segments.reduce((sum, { length }) => sum + length, 0)
}

/** The greatest curvature, to either side. */
export function peakCurvature(segments: readonly Segment[]): number {
  let peak = 0
  for (const segment of segments) {
    const probes = segment.shape.kind.endsWith('oly3') ? CURVATURE_PROBES : 1
    for (let i = 0; i <= probes; i++)
      peak = Math.max(peak, Math.abs(segmentPose(segment, (segment.length * i) / probes).curvature))
  }
  return peak
}
