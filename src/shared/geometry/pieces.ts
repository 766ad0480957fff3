// Arithmetic on piecewise cubics: elevation, banking, lane offset and widths.
import type { Cubic } from '../model/reader'
import { cubicRange, cubicSlope, cubicValue, inForce, rebased, SAME_S } from './cubic'

export type Piece = Omit<Cubic, 'node'>

/** A value and its slope at a station. */
export interface Knot {
  s: number
  value: number
  slope: number
}

/** Metres. Records closer than this are not worth telling apart. */
export const NEAR_S = 1e-6

export const constant = (s: number, a: number): Piece => ({ s, a, b: 0, c: 0, d: 0 })

export function hermite(from: Knot, to: Knot): Piece {
  const span = to.s - from.s
  const mean = (to.value - from.value) / span
  const tidy = (term: number): number => (Math.abs(term) < 1e-13 ? 0 : term)
  const [c, d] = [tidy(3 * mean - 2 * from.slope - to.slope) / span, tidy(from.slope + to.slope - 2 * mean) / span ** 2]
  return { s: from.s, a: from.value, b: from.slope, c, d }
}

/** The polynomial in force at s, counted from there. It is 0 before the first. */
export function pieceAt(pieces: readonly Piece[], s: number, within: number = s): Piece {
  const piece = inForce(pieces, within)
  if (!piece || piece.s > within + SAME_S) return constant(s, 0)
  const [a, b, c, d] = rebased(piece, s)
  return { s, a, b, c, d }
}

/** `arriving` takes the piece that ends at s, rather than one that starts there. */
export function knotAt(pieces: readonly Piece[], s: number, arriving: boolean = false): Knot {
  const { a, b } = pieceAt(pieces, s, arriving ? s - NEAR_S : s + NEAR_S)
  return { s, value: a, slope: b }
}

/** The same function from `from` to `to`, with a piece that starts exactly at `from`. */
export function between(pieces: readonly Piece[], from: number, to: number): Piece[] {
  return [pieceAt(pieces, from, from + NEAR_S), ...pieces.filter(({ s }) => s > from + NEAR_S && s < to - NEAR_S)]
}

/** A weighted sum. */
export function sum(terms: [weight: number, pieces: readonly Piece[]][], from: number, to: number): Piece[] {
  const starts = terms.flatMap(([, pieces]) => between(pieces, from, to).map(({ s }) => s)).sort((a, b) => a - b)
  return starts
    .filter((s, i) => !i || s - starts[i - 1]! > NEAR_S)
    .map((s) => {
      const total = constant(s, 0)
      for (const [weight, pieces] of terms) {
        const piece = pieceAt(pieces, s, s + NEAR_S)
        for (const term of ['a', 'b', 'c', 'd'] as const) total[term] += weight * piece[term]
      }
      return total
    })
}

/** `a` plus `times` × `b`. */
export function plus(a: readonly Piece[], times: number, b: readonly Piece[], from: number, to: number): Piece[] {
  return sum(
    [
      [1, a],
      [times, b],
    ],
    from,
    to,
  )
}

/** The function with a smooth curve through `knots` in place of what it had there. It is wanted up to `limit`. */
export function through(pieces: readonly Piece[], knots: Knot[], limit: number): Piece[] {
  const [from, to] = [knots[0]!.s, knots.at(-1)!.s]
  return [
    ...pieces.filter(({ s }) => s < from - NEAR_S),
    ...knots.slice(1).map((knot, i) => hermite(knots[i]!, knot)),
    ...(to < limit - NEAR_S ? between(pieces, to, limit) : []),
  ]
}

/** A piece read backwards from `end`, to start at `s`, and multiplied by `sign`. */
export function mirrored(piece: Piece, end: number, s: number, sign: number): Piece {
  const [a, b, c, d] = rebased(piece, end)
  return { s, a: sign * a, b: -sign * b, c: sign * c, d: -sign * d }
}

export function least(pieces: readonly Piece[], to: number): number {
  return pieces.reduce((min, each, i) => Math.min(min, cubicRange(each, each.s, pieces[i + 1]?.s ?? to).min), Infinity)
}

/** Without the pieces that only carry on the one before. */
export function simplified(pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece, i) => {
    const before = pieces[i - 1]
    if (!before) return true
    const misses = [cubicValue(before, piece.s) - piece.a, cubicSlope(before, piece.s) - piece.b]
    const bends = [rebased(before, piece.s)[2] - piece.c, before.d - piece.d]
    return misses.some((miss) => Math.abs(miss) > 1e-10) || bends.some((miss) => Math.abs(miss) > 1e-15)
  })
}
