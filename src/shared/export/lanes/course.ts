// A lane's middle in the order of travel, as points and as cubic Béziers.
import { clamp } from '../../clamp'
import type { Point } from '../../finding'
import type { Drape } from '../../geometry/junction-area'
import { between, chordError, sample, type Sampled } from '../../geometry/sample'
import { distance, minus, mix, norm, plus, scaled } from '../../geometry/vector'
import { readLaneSpeeds, readRoadSpeeds } from '../../model/lane-records'
import { centreAt, cutsOf, speedLimitAt } from '../../traffic/centre-line'
import { wayOf, type Leg } from '../../traffic/leg'

interface Knot {
  s: number
  point: Point
  width: number
  /** Its first and second derivatives by s. */
  velocity: Point
  bend: Point
}

export interface CoursePoint {
  s: number
  point: Point
  /** Along the lane, from its first point. */
  distance: number
  heading: number
  curvature: number
  width: number
  speed: number | undefined
}

export type Bezier = [Point, Point, Point, Point]

/** Metres. Records that start closer together than this count as one. */
const SAME_CUT = 0.01
/** Derivatives are differences over `step`, taken `clear` of a record's start. */
const PROBE = { step: 0.02, clear: 1e-4 }
/** An absurd length must not take absurd time: points are then further apart, and past twice this they end. */
const MAX_POINTS = 100_000
/** Radians that one piece may turn. */
const MAX_TURN = 1.6

export class Course {
  /** Smooth stretches, in ascending s. */
  private readonly spans: [from: number, to: number][]

  constructor(
    private readonly leg: Leg,
    private readonly tolerance: number,
    private readonly drape?: Drape,
  ) {
    const cuts = cutsOf(leg)
    const [from, to] = [cuts[0]!, cuts.at(-1)!]
    const speeds = [...readLaneSpeeds(leg.lane), ...readRoadSpeeds(leg.road.node)].map(({ s }) => s)
    const ends = [
      from,
      ...between(
        [...cuts, ...speeds].sort((a, b) => a - b),
        from,
        to,
        SAME_CUT,
      ),
      to,
    ]
    this.spans = ends.slice(1).map((end, i) => [ends[i]!, end])
  }

  /** A point's heading, curvature and speed are those with which the lane goes on from it. */
  points(spacing: number): CoursePoint[] {
    const { leg } = this
    const longest = Math.max(spacing, Math.abs(leg.last - leg.first) / MAX_POINTS)
    const runs = this.runs({
      error: (a, b, probe) => chordError(a.point, b.point, probe.point),
      reach: (knot) => Math.min(longest / norm(knot.velocity), turnReach(knot)),
    })
    const knots = runs.flatMap((run, i) => (i + 1 < runs.length ? run.slice(0, -1) : run))
    const way = wayOf(leg)
    let along = 0
    return knots.map(({ s, point, width, velocity: [dx, dy], bend: [ddx, ddy] }, i) => ({
      s,
      point,
      distance: (along += i && distance(knots[i - 1]!.point, point)),
      heading: Math.atan2(way * dy + 0, way * dx),
      curvature: (way * (dx * ddy - dy * ddx)) / Math.hypot(dx, dy) ** 3,
      width,
      speed: speedLimitAt(leg, s + way * PROBE.clear * (i + 1 < knots.length ? 1 : -1)),
    }))
  }

  beziers(): Bezier[] {
    const error = (a: Knot, b: Knot, probe: Knot): number =>
      distance(bezierAt(hermite(a, b), (probe.s - a.s) / (b.s - a.s)), probe.point)
    return this.runs({ error, reach: turnReach }).flatMap((run) => run.slice(1).map((to, i) => hermite(run[i]!, to)))
  }

  /** The knots of each span, all in the order of travel. */
  private runs(rule: Omit<Sampled<Knot>, 'at'>): Knot[][] {
    let count = 0
    const runs = this.spans.map(([from, to]) => {
      const run: Knot[] = []
      for (const knot of sample({ ...rule, at: (s) => this.knot(s, from, to) }, from, to, this.tolerance))
        if (run.push(knot) && ++count > 2 * MAX_POINTS) break
      return run
    })
    return wayOf(this.leg) > 0 ? runs : runs.reverse().map((run) => run.reverse())
  }

  private knot(s: number, from: number, to: number): Knot {
    const inward = s - from < to - s ? 1 : -1
    const step = inward * clamp((to - from) / 5, PROBE.clear, PROBE.step)
    const probes = [0, 1, 2].map((steps) => centreAt(this.leg, s + inward * PROBE.clear + steps * step))
    const [a, b, c] = probes.map(({ point }) => this.placed(point)) as [Point, Point, Point]
    const bend = scaled(plus(minus(c, b), minus(b, a), -1), 1 / step ** 2)
    const velocity = plus(scaled(minus(b, a), 1 / step), bend, -step / 2 - inward * PROBE.clear)
    return { s, point: plus(a, velocity, -inward * PROBE.clear), width: probes[0]!.width, velocity, bend }
  }

  private placed(point: Point): Point {
    return this.drape ? [point[0], point[1], this.drape(point)] : point
  }
}

function turnReach({ velocity, bend }: Knot): number {
  return (MAX_TURN * norm(velocity)) / norm(bend)
}

function hermite(a: Knot, b: Knot): Bezier {
  const third = (b.s - a.s) / 3
  return [a.point, plus(a.point, a.velocity, third), plus(b.point, b.velocity, -third), b.point]
}

export function bezierAt([a, b, c, d]: Bezier, u: number): Point {
  const middle = mix(b, c, u)
  return mix(mix(mix(a, b, u), middle, u), mix(middle, mix(c, d, u), u), u)
}
