import { clamp } from '../../../clamp'
import { evaluated, LeastSquares, type Linear } from '../../../geometry/least-squares'
import type { Clearance } from './clearances'
import type { Course } from './courses'
import { spanOf, type Knots } from './knots'
import { bendsOf, climbOf, weightOf } from './stiffness'

/** A lift h fades out like h·(1 + s/r)·exp(-s/r), whose steepest slope is h/(e·r). The greatest lift chooses r, in metres. */
const RAMP = { slope: 0.06, shortest: 30, longest: 80 }
/** What a miss weighs, where lifting a metre of road weighs 1. `staying` is of the road that keeps its height at an overpass. */
const WEIGHT = { sameLevel: 3000, staying: 1e5, clearance: 1e6 }
/** Metres that are added to a clearance, since least squares never quite reach it. */
const MARGIN = 0.01
const MOST_ROUNDS = 30
/** Of a residual, which is about metres times the metres between knots. */
const TOLERANCE = 0.01

/** Changes `values` as little and as gently as gives every clearance. */
export function lift(
  knots: Knots,
  courses: Course[],
  level: Linear[],
  clearances: Clearance[],
  values: Float64Array,
): void {
  const lack = clearances.reduce((most, { gap, least }) => Math.max(most, least - evaluated(gap, values)), 0)
  if (lack <= MARGIN) return
  const ramp = clamp(lack / (Math.E * RAMP.slope), RAMP.shortest, RAMP.longest)
  const [system, laid] = [new LeastSquares(knots.size), values.slice()]
  const keep = (sum: Linear, weight: number): void => system.add(sum, evaluated(sum, laid), weight)
  for (const course of courses) {
    const perMetre = weightOf(course)
    course.knots.slice(1).forEach((next, i) => {
      const knot = course.knots[i]!
      for (const each of [knot, next]) keep(knots.height(each), (perMetre * spanOf(knot, next)) / 2)
      for (const [sum, , weight] of bendsOf(knots, course, i, ramp)) keep(sum, perMetre * weight)
      const [climb, , weight] = climbOf(knots, course, i)
      keep(climb, perMetre * weight * 2 * ramp ** 2)
    })
  }
  for (const difference of level) keep(difference, WEIGHT.sameLevel)
  // In a stack of three, the road in the middle has to rise too.
  const yielding = new Set(clearances.map((each) => each.yielding))
  for (const { staying } of clearances)
    if (staying && !yielding.has(staying.course)) keep(staying.height, WEIGHT.staying)

  // A clearance counts for as long as it is short. One that pulls a road back to it is let go again, though not
  // in the last rounds, so that none is left short by going to and fro.
  const held = new Set<Clearance>()
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const isShort = ({ gap, least }: Clearance): boolean => evaluated(gap, values) < least + MARGIN
    const mayRelease = round < MOST_ROUNDS - 5
    const changed = clearances.filter((each) => (held.has(each) ? mayRelease && !isShort(each) : isShort(each)))
    if (!changed.length) return
    for (const each of changed) {
      const wasHeld = held.delete(each)
      if (!wasHeld) held.add(each)
      system.add(each.gap, each.least + MARGIN, wasHeld ? -WEIGHT.clearance : WEIGHT.clearance)
    }
    system.solve(values, TOLERANCE)
  }
}
