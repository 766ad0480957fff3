import { clamp } from '../clamp'
import type { Segment, Shape } from '../model/plan-view'
import { toLocal } from './pose'
import { cubicCurveOf, endPose, segmentPose } from './reference-line'

/** A poly3 is a function of u, so it cannot turn as far as a right angle. */
const STEEPEST_POLY3 = 1.3

/** A shape of another kind that is as near to the segment as that kind can be, starting where the segment starts. */
export function convertShape(segment: Segment, kind: Shape['kind']): Pick<Segment, 'shape' | 'length'> {
  const { length } = segment
  const [start, finish] = [segmentPose(segment, 0), endPose(segment)]
  const { x, y, hdg: turn } = toLocal(start, finish)
  if (kind === 'line') return { shape: { kind }, length }
  if (kind === 'arc') return { shape: { kind, curvature: length ? turn / length : 0 }, length }
  if (kind === 'spiral') return { shape: { kind, curvStart: start.curvature, curvEnd: finish.curvature }, length }
  if (kind === 'poly3') {
    const reach = Math.max(x, length / 2) || 1
    const slope = Math.tan(clamp(turn, -STEEPEST_POLY3, STEEPEST_POLY3)) * reach
    const shape: Shape = { kind, v: [0, 0, (3 * y - slope) / reach ** 2, (slope - 2 * y) / reach ** 3] }
    return { shape, length: cubicCurveOf({ shape, length: reach })!.length }
  }
  // Hermite's cubic through both end poses, with the tangent length that fits a circular arc best.
  const pull = Math.min(Math.hypot(x, y) / Math.cos(turn / 4) ** 2, 2 * length) || length
  const [du, dv] = [pull * Math.cos(turn), pull * Math.sin(turn)]
  const shape: Shape = {
    kind,
    u: [0, pull, 3 * x - 2 * pull - du, pull + du - 2 * x],
    v: [0, 0, 3 * y - dv, dv - 2 * y],
    pRange: 'normalized',
  }
  return { shape, length: cubicCurveOf({ shape, length })!.length }
}
