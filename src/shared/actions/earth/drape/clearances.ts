// What must hold between the heights of roads that overlap, and between bridges or tunnels and the ground.
import { combined, type Linear } from '../../../geometry/least-squares'
import { groundUnder, oldHeight, restingHeight, structureAt, type Course } from './courses'
import type { Knots } from './knots'
import { overlapsOf, type SurfacePlace } from './overlaps'
import type { Ground } from './terrain'

/** Metres between two surfaces: up to the first they are one, and from the second on, one surely passes over the other. */
const [SAME_LEVEL, OVERPASS] = [0.5, 2.5]

export interface Clearance {
  /** It must be at least `least`. */
  gap: Linear
  least: number
  /** The road that gives way. */
  yielding: Course
  /** The other road, if it is not the ground that has to be cleared. */
  staying?: { course: Course; height: Linear }
}

/** `level` are differences in height that should be zero. */
export function relate(knots: Knots, courses: Course[]): { level: Linear[]; clearances: Clearance[] } {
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
    const [yielding, staying] = structureAt(lower.course, lower.s)?.side === -1 ? [lower, upper] : [upper, lower]
    if (isLevel) level.push(gap)
    else
      clearances.push({
        gap,
        least: Math.abs(rise),
        yielding: yielding.course,
        staying: { course: staying.course, height: surface(staying) },
      })
  }
  return { level, clearances }
}

/**
 * The middle of a bridge stays as high above the ground as it was, and that of a tunnel as deep. That is known where the
 * map was flat, or lay on this ground already. Otherwise each only stays on its side of the ground.
 */
export function groundClearances(knots: Knots, courses: Course[], ground: Ground): Clearance[] {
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
      return Number.isNaN(under) ? [] : { gap, least: Math.max(0, side * was), yielding: course }
    }),
  )
}
