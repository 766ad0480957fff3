// Finds the profiles of all roads together, in two steps of least squares. The first lays the roads on the ground,
// smoothly. The second lifts or sinks them over long ramps, where a bridge or a tunnel has lost its clearance.
import { clamp } from '../../../clamp'
import { combined, evaluated, LeastSquares, type Linear } from '../../../geometry/least-squares'
import { knotAt } from '../../../geometry/pieces'
import { pushTo } from '../../../lists'
import { Refusal } from '../../../refusal'
import { middleAt, structureAt, type Course } from './courses'
import { spanOf, type Knots } from './knots'
import { overlapsOf, type SurfacePlace } from './overlaps'
import type { Ground } from './terrain'

/** Metres between two surfaces: up to the first they are one, and from the second on, one surely passes over the other. */
const [SAME_LEVEL, OVERPASS] = [0.5, 2.5]
/** A lift h fades out like h·(1 + s/r)·exp(-s/r), whose steepest slope is h/(e·r). The greatest lift chooses r, in metres. */
const RAMP = { slope: 0.06, shortest: 30, longest: 80 }

/** What a miss weighs, where that of a metre of road from the ground weighs 1. */
const WEIGHT = {
  /** Connecting roads lie upon each other, and would otherwise outvote their arms. */
  inJunction: 0.2,
  /** Lanes are level across, so roads that cross on one surface make it nearly level. */
  sameLevel: 150,
  sameLevelOnRamp: 3000,
  /** Of the road that keeps its height at an overpass. */
  staying: 1e5,
  clearance: 1e6,
}
/** Metres that are added to a clearance, since least squares never quite reach it. */
const MARGIN = 0.01
/** Metres of a clearance between two roads. */
const LARGEST_LOSS = 0.1
const MOST_ROUNDS = 12
/** Of a residual, which is about metres times the metres between knots. */
const TOLERANCE = 1e-3
/** The three points and weights of Gauss's rule, from 0 to 1. */
const GAUSS = [
  [0.5 - Math.sqrt(0.15), 5 / 18],
  [0.5, 8 / 18],
  [0.5 + Math.sqrt(0.15), 5 / 18],
] as const

interface Clearance {
  /** It must be at least `least`. */
  gap: Linear
  least: number
  /** The height that should not be what gives way. */
  staying?: Linear
  /** The ids of the upper road and the lower. */
  roads?: [string | undefined, string | undefined]
}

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
  for (const difference of level) system.add(difference, 0, WEIGHT.sameLevel)
  system.solve(values, TOLERANCE)

  const wanted = [...clearances, ...groundClearances(knots, draped, ground)]
  lift(knots, draped, level, wanted, values)
  const [upper, lower] = clearances.find(({ gap, least }) => evaluated(gap, values) < least - LARGEST_LOSS)?.roads ?? []
  if (upper !== undefined)
    throw new Refusal(`On this terrain, road ${upper} cannot keep its clearance over road ${lower}.`)
  return { values, draped }
}

/** The height of the reference line that would put the middle of the lanes on the ground. */
function groundUnder(course: Course, s: number, ground: Ground): number {
  const [x, y, lifted] = middleAt(course, s)
  return ground(x, y) - lifted
}

const restingHeight = (course: Course, s: number, ground: Ground): number =>
  structureAt(course, s) ? NaN : groundUnder(course, s, ground)

const oldHeight = ({ elevation, length }: Course, s: number): number =>
  knotAt(elevation, s, s > 0 && s === length).value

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

function relate(knots: Knots, courses: Course[]): { level: Linear[]; clearances: Clearance[] } {
  const [level, clearances]: [Linear[], Clearance[]] = [[], []]
  const surface = ({ course, s, lift: lifted }: SurfacePlace): Linear => {
    const height = knots.heightAt(course, s)
    return { ...height, constant: height.constant + lifted }
  }
  for (const [a, b, atEdge] of overlapsOf(courses)) {
    const rise = oldHeight(a.course, a.s) + a.lift - oldHeight(b.course, b.s) - b.lift
    const isLevel = Math.abs(rise) <= SAME_LEVEL
    // Edges say all about one surface. A little above another road's, an edge may be a ramp that only runs beside it.
    if (isLevel ? !atEdge : atEdge && Math.abs(rise) < OVERPASS) continue
    const [upper, lower] = rise > 0 ? [a, b] : [b, a]
    const gap = combined([1, surface(upper)], [-1, surface(lower)])
    const sinks = structureAt(lower.course, lower.s)?.side === -1
    if (isLevel) level.push(gap)
    else
      clearances.push({
        gap,
        least: Math.abs(rise),
        staying: surface(sinks ? upper : lower),
        roads: [upper.course.block.id, lower.course.block.id],
      })
  }
  return { level, clearances }
}

/**
 * The integral of the squared second derivative of a cubic is the sum of two squares: of its turn, and of how far its
 * rise differs from what its slopes give. Each is capped for very short pieces, which would slow the solver for nothing.
 */
function bendsOf(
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

function climbOf(knots: Knots, course: Course, i: number): [sum: Linear, old: number, weight: number] {
  const [a, b] = [course.knots[i]!, course.knots[i + 1]!]
  return [combined([1, knots.height(b)], [-1, knots.height(a)]), b.value - a.value, 1 / Math.max(1, spanOf(a, b))]
}

/** Where there is no ground to lie on, a road keeps its own shape, and is pulled straight from one end to the other. */
function layOnGround(system: LeastSquares, knots: Knots, course: Course, ground: Ground, stiffness: number): void {
  const perMetre = course.junction === undefined ? 1 : WEIGHT.inJunction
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

/**
 * The middle of a bridge stays as high above the ground as it was, and that of a tunnel as deep. That is known where the
 * map was flat, or lay on this ground already. Otherwise each only stays on its side of the ground.
 */
function groundClearances(knots: Knots, courses: Course[], ground: Ground): Clearance[] {
  if (!courses.some(({ structures }) => structures.length)) return []
  const median = (numbers: number[]): number => Float64Array.from(numbers).sort()[numbers.length >> 1] ?? NaN
  const samples = courses
    .flatMap((course) => course.knots.map(({ s, value }) => ({ old: value, ground: restingHeight(course, s, ground) })))
    .filter((each) => !Number.isNaN(each.ground))
  const flat = median(samples.map(({ old }) => old))
  const offFlat = median(samples.map(({ old }) => Math.abs(old - flat)))
  const offGround = median(samples.map((each) => Math.abs(each.old - each.ground)))
  return courses.flatMap((course) =>
    course.structures.flatMap(({ from, to, side }) => {
      const s = (from + to) / 2
      const under = groundUnder(course, s, ground)
      const was =
        Math.min(offFlat, offGround) > SAME_LEVEL ? 0 : oldHeight(course, s) - (offFlat < offGround ? flat : under)
      const gap = combined([side, knots.heightAt(course, s)], [-side, { terms: [], constant: under }])
      return Number.isNaN(under) ? [] : { gap, least: Math.max(0, side * was) }
    }),
  )
}

/** Changes `values` as little and as gently as gives every clearance. */
function lift(knots: Knots, courses: Course[], level: Linear[], clearances: Clearance[], values: Float64Array): void {
  const lack = clearances.reduce((most, { gap, least }) => Math.max(most, least - evaluated(gap, values)), 0)
  if (lack <= MARGIN) return
  const ramp = clamp(lack / (Math.E * RAMP.slope), RAMP.shortest, RAMP.longest)
  const [system, laid] = [new LeastSquares(knots.size), values.slice()]
  const keep = (sum: Linear, weight: number): void => system.add(sum, evaluated(sum, laid), weight)
  for (const course of courses) {
    const perMetre = course.junction === undefined ? 1 : WEIGHT.inJunction
    course.knots.slice(1).forEach((next, i) => {
      const knot = course.knots[i]!
      for (const each of [knot, next]) keep(knots.height(each), (perMetre * spanOf(knot, next)) / 2)
      for (const [sum, , weight] of bendsOf(knots, course, i, ramp)) keep(sum, perMetre * weight)
      const [climb, , weight] = climbOf(knots, course, i)
      keep(climb, perMetre * weight * 2 * ramp ** 2)
    })
  }
  for (const difference of level) keep(difference, WEIGHT.sameLevelOnRamp)
  // In a stack of three, the road in the middle has to rise, so what stays is never asked to clear another.
  const clearing = new Set(clearances.flatMap(({ gap, staying }) => movedBy(gap, staying)))
  for (const { staying } of clearances)
    if (staying && !staying.terms.some(([unknown]) => clearing.has(unknown))) keep(staying, WEIGHT.staying)

  // A clearance counts for as long as it is short. One that pulls a road back to it is let go again.
  const held = new Set<Clearance>()
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const isShort = ({ gap, least }: Clearance): boolean => evaluated(gap, values) < least + MARGIN
    const mayRelease = round < MOST_ROUNDS / 2
    const changed = clearances.filter((each) => (held.has(each) ? mayRelease && !isShort(each) : isShort(each)))
    if (!changed.length) return
    for (const each of changed) {
      const wasHeld = held.delete(each)
      if (!wasHeld) held.add(each)
      system.add(each.gap, each.least + MARGIN, wasHeld ? -WEIGHT.clearance : WEIGHT.clearance)
    }
    system.solve(values, 10 * TOLERANCE)
  }
}

/** The unknowns of the side of a clearance that gives way. */
function movedBy(gap: Linear, staying: Linear | undefined): number[] {
  return gap.terms.flatMap(([unknown]) => (staying?.terms.some(([own]) => own === unknown) ? [] : unknown))
}
