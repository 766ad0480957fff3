// Lanelet2 ignores the order of a way's nodes. It turns each bound so that the middle of the other lies on the proper
// side of it, and a lanelet that it reads backwards is linked to nothing. The edge of a lane does run backwards on the
// inside of a kink or a tight bend, so this gives each bound a course that only goes forwards.
import type { Point } from '../../finding'
import { chordError } from '../../geometry/sample'
import { cross, distance, dot, minus, mix, planDistance, plus, unit, UP } from '../../geometry/vector'
import { bezierAt } from '../lanes/course'
import { short } from '../text'
import { NEAR } from './joins'
import { most } from './paint'
import { nameOf, piecesOf, SIDES, type Bound, type Piece, type Strips } from './strips'
import { rootOf, uniteCorners } from './unite'

/** Metres. */
const SAME_POINT = 0.005
/** Metres. A bound may shrink to a node from this length, which is less than a lane's width. */
const LONGEST_PIVOT = 3
const CURVE_STEPS = 8

export function untangle(strips: Strips, omit: (sentence: string) => void): void {
  const pieces = [...strips.all()].flatMap(piecesOf)
  let redrawn = shape(pieces)
  // No curve helps a bound that has next to no length, or ends behind its start. As one node it has no direction.
  const pivots = redrawn.flatMap((piece) => {
    const shorter = most(piece.bounds, (bound) => -chordOf(bound))
    return chordOf(shorter) <= (isMisread(piece) ? LONGEST_PIVOT : NEAR) ? shorter : []
  })
  for (const { start, end } of pivots) uniteCorners(start, end)
  if (pivots.length) redrawn = shape(pieces)
  for (const { strip, stations } of redrawn.filter(isMisread))
    if (strip.use === 'road')
      omit(`${nameOf(strip)} is inside out at s = ${short(stations[0]!, 10)}, so its links there are left out`)
}

/** Sets the course of each bound, and gives the pieces that had to be redrawn. */
function shape(pieces: Piece[]): Piece[] {
  for (const { bounds, directions } of pieces) for (const bound of bounds) bound.course = courseOf(bound, directions)
  const misread = pieces.filter(isMisread)
  for (const piece of misread) redraw(piece)
  return misread
}

function isMisread({ bounds }: Piece): boolean {
  const isOnItsSide = (side: 0 | 1, sign: number): boolean =>
    isPivot(bounds[side]) ||
    (hasLength(bounds[side].course!) && sign * sideOf(bounds[side].course!, middleOf(bounds[1 - side]!.course!)) > 0)
  return !isOnItsSide(0, -1) || !isOnItsSide(1, 1)
}

const isPivot = ({ start, end, course }: Bound): boolean => rootOf(start) === rootOf(end) && course!.length === 2
const hasLength = (course: Point[]): boolean => course.some((point) => planDistance(point, course[0]!) > SAME_POINT)
const chordOf = ({ start, end }: Bound): number => distance(rootOf(start).point, rootOf(end).point)

/** From corner to corner, through the points that lie ahead of all before them and behind all after them. */
function courseOf({ points, start, end }: Bound, directions: Point[]): Point[] {
  const all = [rootOf(start).point, ...points.slice(1, -1), rootOf(end).point]
  const isAhead = (i: number, of: number): boolean => {
    const step = minus(all[i]!, all[of]!)
    return dot(step, directions[i]!) + dot(step, directions[of]!) > -SAME_POINT
  }
  const kept = all.map(() => true)
  for (let i = 1, last = 0; i < all.length - 1; i++) {
    kept[i] = isAhead(i, last) && planDistance(all[i]!, all[last]!) > SAME_POINT
    if (kept[i]) last = i
  }
  for (let i = all.length - 2, next = i + 1; i > 0; i--) {
    if (isAhead(next, i) && (next < all.length - 1 || planDistance(all[i]!, all[next]!) > SAME_POINT)) next = i
    else kept[i] = false
  }
  return all.filter((_, i) => kept[i])
}

/** The point that Lanelet2 takes for it. */
function middleOf(course: Point[]): Point {
  return course.length > 2 ? course[course.length >> 1]! : mix(course[0]!, course[1]!)
}

/** Positive where the point is on the left of the nearest part of a course. */
function sideOf(course: Point[], point: Point): number {
  const away = course.slice(1).map((to, i) => chordError(course[i]!, to, point))
  const nearest = away.indexOf(away.reduce((a, b) => Math.min(a, b)))
  const [from = point, to = point] = course.slice(nearest, nearest + 2)
  return cross(minus(to, from), minus(point, from))[2]
}

/**
 * Gives a piece with no usable shape, such as a U-turn a few centimetres long, two smooth bounds of its own that leave
 * its ends at right angles.
 */
function redraw(piece: Piece): void {
  const [first, last] = (['start', 'end'] as const).map((end) => piece.bounds.map((bound) => rootOf(bound[end]).point))
  const [leaving, arriving] = [first!, last!].map(([left, right], i) =>
    distance(left!, right!) > SAME_POINT ? unit(cross(minus(left!, right!), UP)) : piece.directions.at(-i)!,
  )
  for (const side of SIDES) {
    const [from, to] = [first![side]!, last![side]!]
    const handle = distance(from, to) / 2
    const course = Array.from({ length: CURVE_STEPS + 1 }, (_, i) =>
      bezierAt([from, plus(from, leaving!, handle), plus(to, arriving!, -handle), to], i / CURVE_STEPS),
    )
    piece.bounds[side] = { ...piece.bounds[side], course: handle ? course : [from, to] }
  }
}
