// poly3 and paramPoly3. Their parameter is not proportional to s, so arc length is tabled and inverted.
import { clamp } from '../clamp'
import type { Coefficients } from '../model/plan-view'
import type { Curve, CurvePose } from './pose'
import { integrate } from './quadrature'

const RELATIVE_ERROR = 1e-12
/** Only a cusp, where the speed has a corner, is halved this often. */
const MAX_HALVINGS = 12
const MAX_STEPS = 40
/** As a share of the way between two knots. */
const LAST_STEP = 1e-4

export class CubicCurve {
  /** Filled on first use, which a look at the curve's two ends is not. */
  private readonly knots: number[] = [0]
  private readonly lengths: number[] = [0]

  constructor(
    private readonly u: Coefficients,
    private readonly v: Coefficients,
    private readonly last: number,
  ) {}

  /** The true length up to the last parameter. */
  get length(): number {
    const { lengths, last } = this
    if (lengths.length === 1) this.table(0, last, this.run(0, last), 0)
    return lengths[lengths.length - 1]!
  }

  private speed(p: number): number {
    const du = slope(this.u, p)
    const dv = slope(this.v, p)
    return Math.sqrt(du * du + dv * dv)
  }

  /** The arc length between two parameters. */
  private run(from: number, to: number): number {
    return integrate((p) => this.speed(p), from, to)
  }

  private table(from: number, to: number, rough: number, depth: number): void {
    const middle = (from + to) / 2
    const first = this.run(from, middle)
    const second = this.run(middle, to)
    if (depth < MAX_HALVINGS && Math.abs(first + second - rough) > RELATIVE_ERROR * (1 + rough)) {
      this.table(from, middle, first, depth + 1)
      this.table(middle, to, second, depth + 1)
      return
    }
    this.knots.push(middle, to)
    const before = this.lengths[this.lengths.length - 1]!
    this.lengths.push(before + first, before + first + second)
  }

  /** The parameter at which the curve has run `distance`. */
  parameterAt(distance: number): number {
    const { knots, lengths } = this
    if (distance <= 0) return 0
    if (!(distance < this.length)) return this.last
    let i = 0
    for (let stride = 1 << (31 - Math.clz32(lengths.length)); stride; stride >>= 1)
      if (i + stride < lengths.length && lengths[i + stride]! <= distance) i += stride
    let low = knots[i]!
    let high = knots[i + 1]!
    // A first guess that heeds the speed at both knots saves most of the steps.
    const span = lengths[i + 1]! - lengths[i]!
    const share = (distance - lengths[i]!) / span
    const even = high - low
    const rest = 1 - share
    let p =
      low + share * (even + rest * (rest * (span / this.speed(low) - even) - share * (span / this.speed(high) - even)))
    if (!(p >= low && p <= high)) p = low + share * even
    for (let n = 0; n < MAX_STEPS; n++) {
      const over = lengths[i]! + this.run(knots[i]!, p) - distance
      if (Math.abs(over) < RELATIVE_ERROR * (1 + distance)) break
      if (over < 0) low = p
      else high = p
      const next = p - this.stepBack(p, over)
      const inside = next > low && next < high
      // A step trebles the digits that are right, so one this small needs no check.
      if (inside && Math.abs(next - p) < LAST_STEP * even) return next
      p = inside ? next : (low + high) / 2
    }
    return p
  }

  /** By Halley's method: how much earlier than `p` the curve had run `over` less. */
  private stepBack(p: number, over: number): number {
    const { u, v } = this
    const du = slope(u, p)
    const dv = slope(v, p)
    const square = du * du + dv * dv
    const speed = Math.sqrt(square)
    return over / (speed - (over * (du * (u[2] + 3 * u[3] * p) + dv * (v[2] + 3 * v[3] * p))) / square)
  }

  poseAt(p: number): CurvePose {
    const { u, v } = this
    const du = slope(u, p)
    const dv = slope(v, p)
    const x = value(u, p)
    const y = value(v, p)
    if (du * du + dv * dv) return { x, y, hdg: Math.atan2(dv, du), curvature: this.curvatureAt(p, du, dv) }
    // Where the curve stands still, it leaves along its second derivative, and arrives against it.
    const sign = p ? -1 : 1
    return { x, y, hdg: Math.atan2(sign * bend(v, p), sign * bend(u, p)), curvature: 0 }
  }

  /** 0 where the curve stands still. */
  curvatureAt(p: number, du: number = slope(this.u, p), dv: number = slope(this.v, p)): number {
    const { u, v } = this
    const speed = Math.sqrt(du * du + dv * dv)
    return speed ? (du * bend(v, p) - dv * bend(u, p)) / (speed * speed * speed) : 0
  }

  /** As a curve on which w = `length` is `span` along it, or else at its end. Beyond its ends it runs straight on. */
  byDistance(length: number, span?: number): Curve {
    return (w) => {
      const inside = clamp(w, 0, length)
      const share = length > 0 ? inside / length : 0
      const atEnd = share === 1 && span === undefined && this.speed(this.last) > 0
      const pose = this.poseAt(atEnd ? this.last : share && this.parameterAt(share * (span ?? this.length)))
      if (w === inside) return pose
      pose.x += (w - inside) * Math.cos(pose.hdg)
      pose.y += (w - inside) * Math.sin(pose.hdg)
      return pose
    }
  }
}

function value(c: Coefficients, p: number): number {
  return c[0] + p * (c[1] + p * (c[2] + p * c[3]))
}

function slope(c: Coefficients, p: number): number {
  return c[1] + p * (2 * c[2] + p * 3 * c[3])
}

function bend(c: Coefficients, p: number): number {
  return 2 * c[2] + 6 * c[3] * p
}
