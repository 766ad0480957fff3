// The reference line of a road that is drawn by points, and where on it those points' heights lie.
import { fitPoses } from '../../geometry/fit-poses'
import { fitCurve, TRACK_RADIUS } from '../../geometry/fit/fit-curve'
import { thinned, tolerancesOf } from '../../geometry/fit/noise'
import type { GradePoint } from '../../geometry/grades'
import { ahead, apart, fitSpline, layPolygon, type Vertex } from '../../geometry/polygon'
import { toLocal, type Pose } from '../../geometry/pose'
import type { Segment } from '../../model/plan-view'
import { Refusal } from '../../refusal'

/** Metres. A point this near an end that the road is attached to means that end. */
const ON_END = 0.5

export interface DrawnLine {
  segments: Segment[]
  heights: GradePoint[]
  /** Metres by which the heights of a track may be off. */
  noise?: number
}

interface Drawing {
  points?: number[][]
  curve?: 'bends' | 'spline' | 'fit'
  tolerance?: number
  radius?: number
  spirals?: boolean
  closed?: boolean
}

type Point = Vertex & { z?: number }

/** `first` and `last` are the poses of the ends that it is attached to. */
export function drawnLine(drawing: Drawing, first: Pose | undefined, last: Pose | undefined): DrawnLine {
  const { curve, closed, points: given = [] } = drawing
  const points = given.map(([x, y, z]): Point => ({ x: x!, y: y!, z }))
  if (first && points[0] && apart(first, points[0]) < ON_END) points.shift()
  const goal = closed ? points[0] : last
  if (goal && points[0] && apart(goal, points.at(-1)!) < ON_END) points.pop()
  if (closed) {
    if (curve === 'fit') throw new Refusal('A fitted road cannot be closed. Import the track to get a circuit.')
    if (points.length < 3) throw new Refusal('A closed road needs three points.')
    return curve === 'spline' ? closedSpline(points) : closedBends(points, drawing)
  }
  const all = [first, ...points, last].filter((each) => !!each)
  if (all.length < 2) throw new Refusal('A road needs two points.')
  if (curve === 'fit') return fitted(all, first, last, drawing.tolerance)
  if (curve === 'spline') return throughPoints(all, fitSpline(all, first?.hdg, last?.hdg))
  if (!points.length) return { segments: fitPoses(first!, last!), heights: [] }
  const alone = points.length === 1 && !(first && last)
  const head = first ? [first, ...leadOut(first, points[0]!, alone)] : []
  const tail = last ? [...leadOut({ ...last, hdg: last.hdg + Math.PI }, points.at(-1)!, alone), last] : []
  return bends([...head, ...points, ...tail], drawing)
}

function fitted(points: Point[], first: Pose | undefined, last: Pose | undefined, given?: number): DrawnLine {
  const { plan, height } = tolerancesOf(thinned(points), given)
  const ends = { startHeading: first?.hdg, endHeading: last?.hdg }
  const { segments, stations } = fitCurve(points, {
    tolerance: plan,
    minRadius: TRACK_RADIUS,
    loose: [true, true],
    ...ends,
  })
  return { segments, heights: heightsAt(points, stations), noise: height }
}

function bends(points: Point[], { radius, spirals = true }: Drawing): DrawnLine {
  const style = { radius, exact: radius !== undefined, ...(!spirals && { spirals: [0, 0] as [number, number] }) }
  const { segments, stations } = layPolygon(points.map(({ x, y }) => ({ x, y, ...style })))
  return { segments, heights: heightsAt(points, stations) }
}

/** Every point is a corner, so the road starts halfway along the first leg. */
function closedBends(points: Point[], drawing: Drawing): DrawnLine {
  const [a, b] = points as [Point, Point]
  const start = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
  return bends([start, ...points.slice(1), a, start], drawing)
}

/** A point more at each end gives the start the same heading from both sides. */
function closedSpline(points: Point[]): DrawnLine {
  return throughPoints(points, fitSpline([points.at(-1)!, ...points, ...points.slice(0, 2)]).slice(1, -1))
}

function throughPoints(points: Point[], segments: Segment[]): DrawnLine {
  let s = 0
  return { segments, heights: heightsAt(points, [0, ...segments.map(({ length }) => (s += length))]) }
}

function heightsAt(points: Point[], stations: number[]): GradePoint[] {
  return points.flatMap(({ z }, i) => (z === undefined ? [] : { s: stations[i]!, z }))
}

/** The corner straight ahead of an end, by which a road leaves it for a point that lies to one side. */
function leadOut(pose: Pose, towards: Vertex, alone: boolean): Vertex[] {
  const { x, y } = toLocal(pose, { ...towards, hdg: 0 })
  if (x > 0 && Math.abs(y) < 1e-6) return []
  const reach = Math.hypot(x, y)
  return [ahead(pose, alone ? reach / (2 * Math.max(0.5, x / reach)) : reach / 3)]
}
