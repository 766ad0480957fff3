import type { Segment, Shape } from '../model/plan-view'

/** Radians of turn that are no more than what rounding leaves. Over a kilometre that is a micrometre sideways. */
const NO_TURN = 1e-9

/**
 * A line for an arc without curvature, and an arc or a line for a spiral of one curvature. Simulators divide by an arc's
 * curvature and by the change in a spiral's.
 */
export function simplestShape({ shape, length }: Pick<Segment, 'shape' | 'length'>): Shape {
  const isNone = (curvature: number): boolean => Math.abs(curvature) * Math.max(1, length) < NO_TURN
  if (shape.kind === 'spiral' && isNone(shape.curvEnd - shape.curvStart))
    return simplestShape({ shape: { kind: 'arc', curvature: (shape.curvStart + shape.curvEnd) / 2 }, length })
  return shape.kind === 'arc' && isNone(shape.curvature) ? { kind: 'line' } : shape
}
