// Corrections to piecewise cubics that leave their shape as it is, and die away over a given length.
import { cubicValue } from './cubic'
import { between, constant, hermite, NEAR_S, pieceAt, simplified, sum, type Knot, type Piece } from './pieces'

/** Metres. A sideways move is faded out over so much road that it adds no tighter bend than this. */
const FADE_RADIUS = 100
const SHORTEST_FADE = 5

/** A cubic that moves aside by y over a length L has a curvature of 6y/L². */
export function fadeLength(aside: number): number {
  return Math.max(SHORTEST_FADE, Math.sqrt(6 * Math.abs(aside) * FADE_RADIUS))
}

/**
 * The function with `change` added to its value and slope at `change.s`, and less and less of it from there to `until`.
 * It stays as it is on the other side of `change.s`, and is wanted up to `limit`.
 */
export function faded(pieces: readonly Piece[], change: Knot, until: number, limit: number): Piece[] {
  if (Math.abs(until - change.s) <= NEAR_S || (!change.value && !change.slope)) return [...pieces]
  const none = { s: until, value: 0, slope: 0 }
  const [from, to] = until > change.s ? [change, none] : [none, change]
  const correction = [hermite(from, to)]
  const changed = sum(
    [
      [1, pieces],
      [1, correction],
    ],
    from.s,
    to.s,
  )
  const rest = to.s < limit - NEAR_S ? between(pieces, to.s, Infinity) : []
  return [...pieces.filter(({ s }) => s < from.s - NEAR_S), ...changed, ...rest]
}

const PROBES = 32
const BISECTIONS = 40

/** The function up to `limit`, with 0 wherever it was negative. */
export function notBelowZero(pieces: readonly Piece[], limit: number): Piece[] {
  const parts = pieces.flatMap((piece, i) => {
    const end = Math.min(limit, pieces[i + 1]?.s ?? limit)
    if (!(end > piece.s)) return [piece]
    const starts = [piece.s, ...zerosOf(piece, end)]
    return starts.map((s, k) =>
      cubicValue(piece, (s + (starts[k + 1] ?? end)) / 2) < 0 ? constant(s, 0) : pieceAt([piece], s),
    )
  })
  return simplified(parts)
}

/** Where a cubic changes its sign between its start and `end`. */
function zerosOf(piece: Piece, end: number): number[] {
  const isNegative = (s: number): boolean => cubicValue(piece, s) < 0
  const at = (probe: number): number => piece.s + ((end - piece.s) * probe) / PROBES
  const zeros: number[] = []
  for (let probe = 0; probe < PROBES; probe++) {
    let [low, high] = [at(probe), at(probe + 1)]
    if (isNegative(low) === isNegative(high)) continue
    for (let n = 0; n < BISECTIONS; n++) {
      const middle = (low + high) / 2
      if (isNegative(middle) === isNegative(low)) low = middle
      else high = middle
    }
    if (high > piece.s + NEAR_S && high < end - NEAR_S) zeros.push(high)
  }
  return zeros
}
