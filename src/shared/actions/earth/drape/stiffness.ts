// What it costs to bend or to tilt the piece of a road that follows its knot `i`. Each term comes with its old value.
import { combined, type Linear } from '../../../geometry/least-squares'
import type { Course } from './courses'
import { spanOf, type Knots } from './knots'

/** Of a metre of this road. Connecting roads lie upon each other, and would otherwise outvote their arms. */
export const weightOf = ({ junction }: Course): number => (junction === undefined ? 1 : 0.2)

/**
 * The integral of the squared second derivative of a cubic is the sum of two squares: of its turn, and of how far its
 * rise differs from what its slopes give. Each is capped for very short pieces, which would slow the solver for nothing.
 */
export function bendsOf(
  knots: Knots,
  course: Course,
  i: number,
  stiffness: number,
): [sum: Linear, old: number, weight: number][] {
  const [a, b] = [course.knots[i]!, course.knots[i + 1]!]
  const span = spanOf(a, b)
  const turn = combined([1, knots.slope(b)], [-1, knots.slope(a)])
  const shear = combined(
    [1, knots.height(b)],
    [-1, knots.height(a)],
    [-span / 2, knots.slope(a)],
    [-span / 2, knots.slope(b)],
  )
  const capped = Math.max(span, stiffness / 20)
  return [
    [turn, b.slope - a.slope, stiffness ** 4 / capped],
    [shear, b.value - a.value - (span * (a.slope + b.slope)) / 2, (12 * stiffness ** 4) / capped ** 3],
  ]
}

export function climbOf(knots: Knots, course: Course, i: number): [sum: Linear, old: number, weight: number] {
  const [a, b] = [course.knots[i]!, course.knots[i + 1]!]
  return [combined([1, knots.height(b)], [-1, knots.height(a)]), b.value - a.value, 1 / Math.max(1, spanOf(a, b))]
}
