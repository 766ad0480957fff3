import { FIRST_PARAM_POLY3_REVISION } from '../catalogue/revisions'
import type { Coefficients, Segment } from '../model/plan-view'
import { Refusal } from '../refusal'
import { rebased } from './cubic'
import { toWorld, wrapAngle } from './pose'
import { cubicCurveOf, segmentPose } from './reference-line'

/** Metres. A cubic has no shape beyond its end. */
const OVERRUN = 1e-3

/** The very same curve between two distances along a segment. It runs backwards where `to` is the smaller. */
export function cutSegment(segment: Segment, from: number, to: number, revision: number): Segment {
  const { shape } = segment
  const [length, way] = [Math.abs(to - from), to < from ? -1 : 1]
  if (from === 0 && way > 0 && shape.kind !== 'spiral' && shape.kind !== 'paramPoly3') return { ...segment, length }
  const start = segmentPose(segment, from)
  const pose = { x: start.x, y: start.y, hdg: way > 0 ? start.hdg : wrapAngle(start.hdg + Math.PI), length }
  if (shape.kind === 'line') return { ...pose, shape }
  if (shape.kind === 'arc') return { ...pose, shape: { kind: 'arc', curvature: way * shape.curvature } }
  if (shape.kind === 'spiral') {
    const curvEnd = to === segment.length ? shape.curvEnd : segmentPose(segment, to).curvature
    const curvStart = from === segment.length ? shape.curvEnd : start.curvature
    return { ...pose, shape: { kind: 'spiral', curvStart: way * curvStart, curvEnd: way * curvEnd } }
  }

  if (Math.max(from, to) > segment.length + OVERRUN)
    throw new Refusal(
      `A <${shape.kind}> is shorter than the stretch of road that it stands for. Mend its length first.`,
    )
  const curve = cubicCurveOf(segment)!
  const stretch = shape.kind === 'poly3' || !segment.length ? 1 : curve.length / segment.length
  const [first, last] = [curve.parameterAt(from * stretch), curve.parameterAt(to * stretch)]
  const from0 = ([a, b, c, d]: Coefficients, scale: number): Coefficients =>
    rebased({ s: 0, a, b, c, d }, first).map((value, power) => (power ? value * scale ** power : 0)) as Coefficients
  const { x, y } = toWorld(segment, curve.poseAt(first))
  if (shape.kind === 'poly3' && revision < FIRST_PARAM_POLY3_REVISION) {
    const v = from0(shape.v, way).map((value) => way * value) as Coefficients
    return { x, y, hdg: segment.hdg + (way > 0 ? 0 : Math.PI), length, shape: { kind: 'poly3', v } }
  }
  const pRange = shape.kind === 'poly3' ? 'normalized' : shape.pRange
  const scale = (last - first) / (pRange === 'arcLength' ? length || 1 : 1)
  const [u, v] = [from0(shape.kind === 'poly3' ? [0, 1, 0, 0] : shape.u, scale), from0(shape.v, scale)]
  const [cos, sin] = [Math.cos(pose.hdg - segment.hdg), Math.sin(pose.hdg - segment.hdg)]
  const turnedU = u.map((value, power) => value * cos + v[power]! * sin) as Coefficients
  const turnedV = v.map((value, power) => (power < 2 ? 0 : value * cos - u[power]! * sin)) as Coefficients
  return { ...pose, x, y, shape: { kind: 'paramPoly3', u: turnedU, v: turnedV, pRange } }
}
