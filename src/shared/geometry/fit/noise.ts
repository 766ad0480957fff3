// How noisy a track is, from how far each point lies from the cubic through the two before it and the two after. A road is
// nearly a cubic over so short a way, so what is left is noise.
import { clamp } from '../../clamp'
import { apart, type Vertex } from '../polygon'

export interface TrackPoint extends Vertex {
  z?: number
}

/** Metres by which a road may miss a track, in plan and in height. */
export interface Tolerances {
  plan: number
  height: number
}

/** Metres. */
const [LEAST_TOLERANCE, MOST_TOLERANCE] = [0.05, 15]
/** Metres, for a line that was drawn and not measured: its few points say nothing of their accuracy. */
const DRAWN: Tolerances = { plan: 0.5, height: 0.2 }
const LEAST_RESIDUALS = 12
/** Metres. Points that are closer are one. */
export const SAME_PLACE = 0.02
/** Metres between points, beyond which noise cannot be told from bends. */
const WIDEST_GAP = 50
/** The standard deviation of a normal distribution over the median of its sizes. */
const PER_MEDIAN = 1.4826

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
const legsOf = (points: TrackPoint[]): number[] => points.slice(1).map((point, i) => apart(points[i]!, point))

/** The points that lie at least `gap` from the last one taken. */
export function thinned(points: TrackPoint[], gap: number = SAME_PLACE): TrackPoint[] {
  let last: TrackPoint | undefined
  return points.filter((point) => (!last || apart(last, point) >= gap) && (last = point))
}

/** Whether the points were logged or sampled, and so lie close together or evenly apart. */
export function isLogged(points: TrackPoint[]): boolean {
  const legs = legsOf(points)
  const unevenness = median(legs.slice(1).map((leg, i) => Math.abs(Math.log(leg / legs[i]!))))
  return legs.length >= LEAST_RESIDUALS + 4 && (median(legs) < 10 || unevenness < 0.2)
}

/** `points` has no repeats. With a tolerance given, only the heights may get a larger one, if their noise needs it. */
export function tolerancesOf(points: TrackPoint[], given?: number): Tolerances {
  const step = heightStep(points)
  if (!isLogged(points)) return { plan: given ?? DRAWN.plan, height: Math.max(given ?? DRAWN.height, step) }
  let noise = noiseOf(points) ?? { plan: 0, height: 0, sag: 0 }
  for (let gap = 1.5 * median(legsOf(points)); gap <= WIDEST_GAP; gap *= 2) {
    const wider = noiseOf(thinned(points, gap))
    const growth = (wider?.plan ?? 0) / noise.plan
    // Between points that are close together, noise hides the way on, or a receiver has smoothed it away.
    const isClose = gap <= Math.max(2, 16 * noise.plan)
    // Further apart, a drift grows with the root of the gap, and the road's own shape with its square or faster.
    if (!isClose && !(growth > 1.2 && growth < 2)) break
    if (wider && growth >= 1) noise = { ...wider, sag: noise.sag }
  }
  // The largest of so many normal errors, with room for the error of the estimate.
  const spread = Math.sqrt(2 * Math.log(points.length)) + 0.4
  const plan = clamp(spread * noise.plan + noise.sag, LEAST_TOLERANCE, MOST_TOLERANCE)
  const height = Math.min(MOST_TOLERANCE, Math.max(spread * noise.height, step, given ?? plan - noise.sag))
  return { plan: given ?? plan, height: Math.max(height, given ?? LEAST_TOLERANCE) }
}

/** Heights that are all whole metres, or all tenths, are no better than that. */
function heightStep(points: TrackPoint[]): number {
  const heights = points.flatMap(({ z }) => z ?? [])
  const isSteppy = heights.some((z, i) => z === heights[i - 1]) && heights.length > LEAST_RESIDUALS
  return (
    (isSteppy && [1, 0.1].find((step) => heights.every((z) => Math.abs(z / step - Math.round(z / step)) < 1e-6))) || 0
  )
}

/** Standard deviations, and how far the legs cut across the bends. Undefined if too few points run on in a row. */
function noiseOf(points: TrackPoint[]): (Tolerances & { sag: number }) | undefined {
  const [across, above, sags]: [number[], number[], number[]] = [[], [], []]
  const legs = legsOf(points)
  for (let i = 2; i < points.length - 2; i++) {
    const [point, ...others] = [0, -2, -1, 1, 2].map((k) => points[i + k]!) as [TrackPoint, ...TrackPoint[]]
    const stations = [-legs[i - 2]! - legs[i - 1]!, -legs[i - 1]!, legs[i]!, legs[i]! + legs[i + 1]!]
    // A stop, or a corner.
    if (apart(others[0]!, others[3]!) < 0.7 * (stations[3]! - stations[0]!)) continue
    const weights = stations.map((s, k) =>
      stations.reduce((all, other, j) => (j === k ? all : (all * other) / (other - s)), 1),
    )
    const size = Math.hypot(1, ...weights)
    const miss = (value: (point: TrackPoint) => number): number =>
      Math.abs(others.reduce((sum, other, k) => sum + weights[k]! * (value(other) - value(point)), 0)) / size
    const [before, after] = [others[1]!, others[2]!]
    const chord = apart(before, after)
    const left = ({ x, y }: TrackPoint): number =>
      ((y - before.y) * (after.x - before.x) - (x - before.x) * (after.y - before.y)) / chord
    across.push(miss(left))
    sags.push(Math.abs(left(point)) / 4)
    const height = miss(({ z }) => z ?? NaN)
    if (!Number.isNaN(height)) above.push(height)
  }
  if (across.length < LEAST_RESIDUALS) return undefined
  const plan = PER_MEDIAN * median(across)
  // Noise makes a sag of its own, of about this much.
  const sag = Math.max(0, sags.toSorted((a, b) => a - b)[Math.floor(0.95 * sags.length)]! - plan)
  return { plan, height: PER_MEDIAN * median(above), sag: Math.min(sag, 1) }
}
