// A height profile as road design gives it: constant grades, joined by parabolic vertical curves.
import { NEAR_S, type Piece } from './pieces'

/** Where two grades meet. A vertical curve of this radius cuts the corner. */
export interface GradePoint {
  s: number
  z: number
  radius?: number
}

export const slopeBetween = (from: GradePoint, to: GradePoint): number => (to.z - from.z) / (to.s - from.s)

/** By how much the slope changes at each point. */
export function gradeChanges(points: readonly GradePoint[]): number[] {
  return points.map((point, i) => {
    const [before, after] = [points[i - 1], points[i + 1]]
    const change = before && after ? slopeBetween(point, after) - slopeBetween(before, point) : 0
    return Math.abs(change) < 1e-12 ? 0 : change
  })
}

/** How far each vertical curve reaches to either side of its point. */
function curveReaches(points: readonly GradePoint[]): number[] {
  return gradeChanges(points).map((change, i) => (Math.abs(change) * (points[i]!.radius ?? 0)) / 2)
}

/** The first point whose curve overlaps the next, or passes an end, with the metres that it needs and has on that side. */
export function crowdedCurve(points: readonly GradePoint[]): { at: number; needs: number; has: number } | undefined {
  const reaches = curveReaches(points)
  for (let i = 1; i < points.length; i++) {
    const gap = points[i]!.s - points[i - 1]!.s
    const [at, other] = reaches[i]! > reaches[i - 1]! ? [i, i - 1] : [i - 1, i]
    if (reaches[at]! + reaches[other]! > gap + NEAR_S)
      return { at, needs: reaches[at]!, has: Math.max(0, gap - reaches[other]!) }
  }
  return undefined
}

/** The curves must not be crowded. */
export function gradePieces(points: readonly GradePoint[]): Piece[] {
  const [changes, reaches] = [gradeChanges(points), curveReaches(points)]
  return points.slice(1).flatMap((to, i) => {
    const from = points[i]!
    const [b, out, into] = [slopeBetween(from, to), reaches[i]!, reaches[i + 1]!]
    const grade = { s: from.s + out, a: from.z + b * out, b, c: 0, d: 0 }
    const curve = { s: to.s - into, a: to.z - b * into, b, c: Math.sign(changes[i + 1]!) / (2 * to.radius!), d: 0 }
    return [...(curve.s - grade.s > NEAR_S ? [grade] : []), ...(into ? [curve] : [])]
  })
}

/** The points that give this profile, or undefined where it is not made of grades and vertical curves. */
export function gradePointsOf(pieces: readonly Piece[], length: number): GradePoint[] | undefined {
  const points: GradePoint[] = [{ s: 0, z: pieces[0]?.a ?? 0 }]
  let [z, slope] = [points[0]!.z, pieces[0]?.b ?? 0]
  for (const [i, { s, a, b, c, d }] of pieces.entries()) {
    const span = (pieces[i + 1]?.s ?? length) - s
    if (d || !(span > 0) || Math.abs(a - z) + Math.abs(b - slope) > NEAR_S) return undefined
    if (c) points.push({ s: s + span / 2, z: a + (b * span) / 2, radius: Math.abs(1 / (2 * c)) })
    ;[z, slope] = [a + span * (b + c * span), b + 2 * c * span]
  }
  return [...points, { s: length, z }]
}
