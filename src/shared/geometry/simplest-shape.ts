import type { Segment, Shape } from '../model/plan-view'

/** Per metre. Readers divide by a curvature or by its change, and below this their 32-bit floats lose centimetres. */
const FAINT = 1e-6
/** Metres from the reference line out to which a move is measured. */
const REACH = 20
/** Metres, which no check or comparison sees. */
const UNSEEN_MOVE = 1e-7

/**
 * A line for an arc without curvature, and an arc or a line for a spiral of one curvature. A faint curvature counts as none
 * where that moves the road by less than `largestMove`.
 */
export function simplestShape(
  { shape, length }: Pick<Segment, 'shape' | 'length'>,
  largestMove: number = UNSEEN_MOVE,
): Shape {
  const isFaint = (curvature: number): boolean =>
    Math.abs(curvature) < FAINT && Math.abs(curvature) * length * (length / 2 + REACH) < largestMove
  if (shape.kind === 'arc') return isFaint(shape.curvature) ? { kind: 'line' } : shape
  if (shape.kind !== 'spiral' || !isFaint(shape.curvEnd - shape.curvStart)) return shape
  const curvature = (shape.curvStart + shape.curvEnd) / 2
  return isFaint(curvature) ? { kind: 'line' } : { kind: 'arc', curvature }
}
