// The elevation of a new road that was given heights or a grade.
import { crowdedCurve, gradePieces, slopeBetween, type GradePoint } from '../../geometry/grades'
import { hermite, NEAR_S, type Knot, type Piece } from '../../geometry/pieces'
import { Refusal } from '../../refusal'
import { smoothSlope } from '../records/profiles'
import { rounded } from '../row-refusal'

/** Metres: the length of a vertical curve whose radius is not given. */
const USUAL_CURVE = 50

/** `from` and `to` are what the road must meet at its ends. With a radius, the heights are joined by constant grades. */
export function throughHeights(points: GradePoint[], radius: number | undefined, from?: Knot, to?: Knot): Piece[] {
  if (radius) {
    const all = points.map((point): GradePoint => ({ ...point, radius }))
    if (from) all.splice(1, 0, ...leadOut(from, all[1]!, radius))
    if (to) all.splice(-1, 0, ...leadOut(to, all.at(-2)!, radius))
    return curved(all)
  }
  const knots = points.map(({ s, z }, i): Knot => {
    const [before, after] = [points[i - 1], points[i + 1]]
    const slopes = [before, after].flatMap((other) => (other ? slopeBetween({ s, z }, other) : []))
    const met = before ? (after ? undefined : to) : from
    return { s, value: z, slope: met?.slope ?? smoothSlope(slopes[0]!, slopes.at(-1)!) }
  })
  return knots.slice(1).map((knot, i) => hermite(knots[i]!, knot))
}

/** The point on the grade of a met end at which a vertical curve, starting on that end, turns towards `next`. */
function leadOut({ s, value, slope }: Knot, next: GradePoint, radius: number): GradePoint[] {
  const run = Math.abs(next.s - s)
  const miss = Math.abs(next.z - value - slope * (next.s - s))
  // The curve's reach r solves 2 r (run - r) = radius · miss.
  const reach = (run - Math.sqrt(run ** 2 - 2 * radius * miss)) / 2
  if (Number.isNaN(reach))
    throw new Refusal(`A vertical radius of ${radius} m is too large to reach the height ${rounded(next.z)} m.`)
  const along = Math.sign(next.s - s) * reach
  return reach > NEAR_S ? [{ s: s + along, z: value + slope * along, radius }] : []
}

/** A constant grade from `start`, into which a vertical curve leads if the slope there is another. */
export function atGrade(start: Knot, slope: number, length: number, radius?: number): Piece[] {
  const change = Math.abs(slope - start.slope)
  const reach = (radius ? radius * change : change > 1e-12 ? Math.min(USUAL_CURVE, length) : 0) / 2
  if (2 * reach > length + NEAR_S)
    throw new Refusal(`A vertical radius of ${radius} m needs ${rounded(2 * reach)} m, more than the road has.`)
  const corner = { s: reach, z: start.value + start.slope * reach, radius: (2 * reach) / change }
  const end = { s: length, z: corner.z + slope * (length - reach) }
  return gradePieces([{ s: 0, z: start.value }, ...(reach > NEAR_S ? [corner] : []), end])
}

function curved(points: GradePoint[]): Piece[] {
  const crowded = crowdedCurve(points)
  if (!crowded) return gradePieces(points)
  const { radius, s } = points[crowded.at]!
  throw new Refusal(
    `A vertical radius of ${radius} m needs ${rounded(crowded.needs)} m on each side of s=${rounded(s)}, and there is room for ${rounded(crowded.has)} m.`,
  )
}
