// Takes out of a track what the vehicle's way does not have: repeated points, the scribble of a stop, and single wild fixes.
import { isLogged, SAME_PLACE, thinned, tolerancesOf, type TrackPoint } from '../../geometry/fit/noise'
import { apart, bearing } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { Refusal } from '../../refusal'
import type { Track } from './track'

/** Metres that a receiver's position may wander while it stands still. */
const DRIFT = 12
/** Radians. No vehicle turns so far between two points. */
const SHARP = 0.6 * Math.PI

export function cleanTrack(given: TrackPoint[], tolerance?: number): Omit<Track, 'name'> {
  const distinct = thinned(given)
  const tolerances = tolerancesOf(distinct, tolerance)
  const calm = withoutStops(averaged(distinct, tolerances.plan), tolerances.plan)
  const points = isLogged(distinct) ? withoutSpikes(calm, tolerances.plan) : calm
  if (isScattered(points))
    throw new Refusal('Its points jump back and forth. They must be in their order along each line.')
  return { points: closed(points), tolerances }
}

function meanOf(points: TrackPoint[]): TrackPoint {
  const mean = (values: number[]): number | undefined =>
    values.length ? values[0]! + values.reduce((sum, value) => sum + value - values[0]!, 0) / values.length : undefined
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => mean(points.flatMap((point) => point[axis] ?? [])))
  return { x: x!, y: y!, z }
}

/** Points that lie within the noise of each other give no direction, so each run of them becomes its mean. */
function averaged(points: TrackPoint[], radius: number): TrackPoint[] {
  const runs: TrackPoint[][] = []
  for (const point of points) {
    const run = runs.at(-1)
    if (run && apart(run[0]!, point) < radius) run.push(point)
    else runs.push([point])
  }
  return runs.map((run) => (run.length > 1 ? meanOf(run) : run[0]!))
}

function turnOf(a: TrackPoint | undefined, b: TrackPoint | undefined, c: TrackPoint | undefined): number {
  return a && b && c ? wrapAngle(bearing(b, c) - bearing(a, b)) : 0
}

/** Among points in no order, two in three turn sharply. */
function isScattered(points: TrackPoint[]): boolean {
  const sharp = points.filter((point, i) => Math.abs(turnOf(points[i - 1], point, points[i + 1])) > SHARP)
  return sharp.length > Math.max(10, 0.4 * points.length)
}

/** A stop shows as sharp turns close together. All that lies around them is replaced by their middle. */
function withoutStops(points: TrackPoint[], tolerance: number): TrackPoint[] {
  const reach = Math.max(DRIFT, 3 * tolerance)
  const tangles: number[][] = []
  points.forEach((point, i) => {
    if (Math.abs(turnOf(points[i - 1], point, points[i + 1])) < SHARP) return
    const tangle = tangles.at(-1)
    const isNear = (other: TrackPoint): boolean => apart(points[tangle![0]!]!, other) < reach
    if (tangle && points.slice(tangle.at(-1), i + 1).every(isNear)) tangle.push(i)
    else tangles.push([i])
  })
  const kept: (TrackPoint | undefined)[] = [...points]
  for (const tangle of tangles.filter(({ length }) => length > 1)) {
    let [from, to] = [tangle[0]!, tangle.at(-1)!]
    const inside = points.slice(from, to + 1)
    const middle = meanOf(inside)
    const radius = 1.5 * inside.reduce((most, point) => Math.max(most, apart(middle, point)), tolerance)
    while (from > 0 && apart(middle, points[from - 1]!) < radius) from--
    while (to < points.length - 1 && apart(middle, points[to + 1]!) < radius) to++
    kept.fill(undefined, from, to + 1)
    // The middle has drifted too. Where the track passes straight through, the points on either side know better.
    const passes =
      Math.abs(turnOf(points[from - 1], middle, points[to + 1])) < Math.PI / 2 && points[from - 1] && points[to + 1]
    if (!passes) kept[from] = middle
  }
  return kept.filter((point) => !!point)
}

/** A wild fix turns the track away, back and away again. Without it, the track runs on smoothly, as it never does past a corner. */
function withoutSpikes(points: TrackPoint[], tolerance: number): TrackPoint[] {
  const kept: TrackPoint[] = []
  points.forEach((point, i) => {
    const [earlier, before, after, later] = [kept.at(-2), kept.at(-1), points[i + 1], points[i + 2]]
    const turns = Math.abs(turnOf(earlier, before, point)) + Math.abs(turnOf(point, after, later))
    const without = Math.abs(turnOf(earlier, before, after)) + Math.abs(turnOf(before, after, later))
    const isSpike =
      earlier &&
      later &&
      without < turns / 2 &&
      apart(before!, point) * Math.sin(Math.min(Math.PI / 2, Math.abs(turnOf(before, point, after)) / 2)) >
        1.5 * tolerance
    if (!isSpike) kept.push(point)
  })
  return kept
}

/** A circuit's last point is often one step short of its first. */
function closed(points: TrackPoint[]): TrackPoint[] {
  if (points.length < 8) return points
  const [first, second, before, last] = [points[0]!, points[1]!, points.at(-2)!, points.at(-1)!]
  const gap = apart(last, first)
  const runsOn = [turnOf(before, last, first), turnOf(last, first, second)].every(
    (turn) => Math.abs(turn) < Math.PI / 3,
  )
  const isStep = gap > SAME_PLACE && gap < 1.5 * Math.max(apart(first, second), apart(before, last))
  return runsOn && isStep && isLogged(points) ? [...points, first] : points
}
