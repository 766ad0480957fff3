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
/** Metres. Outside a junction, a longer piece has a course of its own, which a curve between its ends would not follow. */
const LONGEST_REDRAWN = 10
/** Metres. A smaller step sideways is a flaw in the joint of two records, and no change of width. */
const LEAST_STEP = 0.1
const CURVE_STEPS = 8

export function untangle(strips: Strips, omit: (sentence: string) => void): void {
  const pieces = [...strips.all()].flatMap(piecesOf)
  let tangled = shape(pieces)
  // No curve helps a bound that has next to no length, or ends behind its start. As one node it has no direction.
  const pivots = tangled.flatMap((piece) => {
    const shorter = most(piece.bounds, (bound) => -chordOf(bound))
    return chordOf(shorter) <= (isMisread(piece) ? LONGEST_PIVOT : NEAR) ? shorter : []
  })
  for (const { start, end } of pivots) uniteCorners(start, end)
  if (pivots.length) tangled = shape(pieces)
  for (const { strip, stations } of tangled.filter(isMisread))
    if (strip.use === 'road')
      omit(`${nameOf(strip)} is inside out at s = ${short(stations[0]!, 10)}, so Lanelet2 may not link it there`)
}

/** Sets the course of each bound, and gives the pieces that were misread before any was redrawn. */
function shape(pieces: Piece[]): Piece[] {
  for (const { bounds, headings } of pieces) for (const bound of bounds) bound.course = courseOf(bound, headings)
  const misread = pieces.filter(isMisread)
  for (const piece of misread.filter(mayBeRedrawn)) redraw(piece)
  return misread
}

function mayBeRedrawn({ strip, stations }: Piece): boolean {
  return strip.section.rows.road.junction !== undefined || stations.at(-1)! - stations[0]! <= LONGEST_REDRAWN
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

/** Points that have been merged into their mean. A corner stays where it is. */
interface Cluster {
  point: Point
  direction: Point
  count: number
  isCorner: boolean
}

/** From corner to corner. A point that is not ahead of the one before it is merged with it, until all are. */
function courseOf({ points, start, end }: Bound, headings: number[]): Point[] {
  const course: Cluster[] = []
  points.forEach((own, i) => {
    const corner = i === 0 ? start : i === points.length - 1 ? end : undefined
    let next: Cluster = {
      point: corner ? rootOf(corner).point : own,
      direction: directionOf(headings[i]!),
      count: 1,
      isCorner: !!corner,
    }
    for (
      let last = course.at(-1);
      last && !(last.isCorner && next.isCorner) && !advances(last, next);
      last = course.at(-1)
    )
      next = merged(course.pop()!, next)
    course.push(next)
  })
  return course.map(({ point }) => point)
}

const directionOf = (heading: number): Point => [Math.cos(heading), Math.sin(heading), 0]

function advances(from: Cluster, to: Cluster): boolean {
  const [step, length] = [minus(to.point, from.point), planDistance(from.point, to.point)]
  const progress = (dot(step, from.direction) + dot(step, to.direction)) / 2
  return length > LEAST_STEP ? progress > -SAME_POINT : length > SAME_POINT && progress > 0.9 * length
}

function merged(a: Cluster, b: Cluster): Cluster {
  if (a.isCorner || b.isCorner) return a.isCorner ? a : b
  const count = a.count + b.count
  const share = b.count / count
  return {
    point: mix(a.point, b.point, share),
    direction: unit(mix(a.direction, b.direction, share)),
    count,
    isCorner: false,
  }
}

/** The point that Lanelet2 takes for it. */
function middleOf(course: Point[]): Point {
  return course.length > 2 ? course[course.length >> 1]! : mix(course[0]!, course[1]!)
}

/** Positive where the point is on the left of the nearest part of a course. */
function sideOf(course: Point[], point: Point): number {
  const away = course.slice(1).map((to, i) => chordError(course[i]!, to, point))
  const least = away.reduce((a, b) => Math.min(a, b))
  // At a node, two parts are equally near, and both count.
  return away.reduce((sum, own, i) => {
    if (own > least + 1e-9) return sum
    return sum + cross(unit(minus(course[i + 1]!, course[i]!)), minus(point, course[i]!))[2]
  }, 0)
}

/**
 * Gives a piece with no usable shape, such as a U-turn a few centimetres long, two smooth bounds of its own that leave
 * its ends at right angles.
 */
function redraw(piece: Piece): void {
  const [first, last] = (['start', 'end'] as const).map((end) => piece.bounds.map((bound) => rootOf(bound[end]).point))
  const [leaving, arriving] = [first!, last!].map(([left, right], i) =>
    distance(left!, right!) > SAME_POINT ? unit(cross(minus(left!, right!), UP)) : directionOf(piece.headings.at(-i)!),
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
