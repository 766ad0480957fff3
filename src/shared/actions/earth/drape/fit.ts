// Finds the profiles of all roads together, in two steps of least squares. The first lays the roads on the ground,
// smoothly. The second lifts or sinks them over long ramps, where a bridge or a tunnel has lost its clearance.
import { evaluated, LeastSquares } from '../../../geometry/least-squares'
import { pushTo } from '../../../lists'
import { Refusal } from '../../../refusal'
import { groundClearances, relate } from './clearances'
import { oldHeight, restingHeight, type Course } from './courses'
import type { Knots } from './knots'
import { lift } from './lift'
import { bendsOf, climbOf, weightOf } from './stiffness'
import type { Ground } from './terrain'

/** Of a miss between two roads on one surface. Lanes are level across, so roads that cross make it nearly level. */
const SAME_LEVEL_WEIGHT = 150
/** Metres of a clearance between two roads. */
const LARGEST_LOSS = 0.1
/** Of a residual, which is about metres times the metres between knots. */
const TOLERANCE = 1e-3
/** The three points and weights of Gauss's rule, from 0 to 1. */
const GAUSS = [
  [0.5 - Math.sqrt(0.15), 5 / 18],
  [0.5, 8 / 18],
  [0.5 + Math.sqrt(0.15), 5 / 18],
] as const

/** The unknowns of `knots`, and the roads that have ground beneath them or are joined to one that has. */
export function fitToGround(
  knots: Knots,
  ground: Ground,
  smoothing: number,
): { values: Float64Array; draped: Course[] } {
  const values = knots.unchanged()
  const draped = reached(knots, ground, values)
  if (!draped.length) throw new Refusal('The terrain has no height under any road, other than bridges and tunnels.')
  const { level, clearances } = relate(knots, draped)

  // A wave of the length `smoothing` is halved.
  const stiffness = smoothing / (2 * Math.PI)
  const system = new LeastSquares(knots.size)
  for (const course of draped) layOnGround(system, knots, course, ground, stiffness)
  for (const difference of level) system.add(difference, 0, SAME_LEVEL_WEIGHT)
  system.solve(values, TOLERANCE)

  const wanted = [...clearances, ...groundClearances(knots, draped, ground)]
  lift(knots, draped, level, wanted, values)
  const lost = clearances.find(({ gap, least }) => evaluated(gap, values) < least - LARGEST_LOSS)
  if (lost)
    throw new Refusal(
      `On this terrain, roads ${lost.yielding.block.id} and ${lost.staying!.course.block.id} cannot keep their clearance.`,
    )
  return { values, draped }
}

/** Also writes a first guess into `values`: each knot rises like the nearest one that is on the ground. */
function reached(knots: Knots, ground: Ground, values: Float64Array): Course[] {
  const neighbours = new Map<number, number[]>()
  const known = new Set<number>()
  for (const course of knots.courses) {
    course.knots.forEach((knot, i) => {
      const [number, next] = [knots.numberOf(knot), course.knots[i + 1]]
      if (!next) return
      pushTo(neighbours, number, knots.numberOf(next))
      pushTo(neighbours, knots.numberOf(next), number)
      const rises = GAUSS.map(([u]) => knot.s + u * (next.s - knot.s)).map(
        (s) => restingHeight(course, s, ground) - oldHeight(course, s),
      )
      const rise = rises.find((each) => !Number.isNaN(each))
      if (rise === undefined) return
      values[number] = rise
      known.add(number)
    })
  }
  // A set's iterator also visits what is added meanwhile.
  for (const number of known) {
    for (const next of neighbours.get(number) ?? []) {
      if (known.has(next)) continue
      values[next] = values[number]!
      known.add(next)
    }
  }
  return knots.courses.filter((course) => known.has(knots.numberOf(course.knots[0]!)))
}

/** Where there is no ground to lie on, a road keeps its own shape, and is pulled straight from one end to the other. */
function layOnGround(system: LeastSquares, knots: Knots, course: Course, ground: Ground, stiffness: number): void {
  const perMetre = weightOf(course)
  course.knots.slice(1).forEach((next, i) => {
    const { s: from } = course.knots[i]!
    let rests = false
    for (const [u, share] of GAUSS) {
      const s = from + u * (next.s - from)
      const height = restingHeight(course, s, ground)
      if (Number.isNaN(height)) continue
      system.add(knots.heightAt(course, s), height, perMetre * share * (next.s - from))
      rests = true
    }
    for (const [sum, old, weight] of bendsOf(knots, course, i, stiffness))
      system.add(sum, rests ? 0 : old, perMetre * weight)
    const [climb, old, weight] = climbOf(knots, course, i)
    if (!rests) system.add(climb, old, (weight * stiffness ** 2) / 10)
  })
}
