// Carries out the joins on the pieces, so that linked lanelets end on the same corners.
import type { Point } from '../../finding'
import { distance, minus, plus } from '../../geometry/vector'
import { opposite } from '../../model/end'
import { inward, NEAR, type Bend, type Joins } from './joins'
import type { Link, StripEnd } from './links'
import { middleOf, SIDES, type Bound, type Corner, type Pair, type Piece } from './strips'

export function unite({ meeting, bends }: Joins): void {
  // A road that was over the mesh limit has no pieces.
  const isCut = ({ ends }: Link): boolean => ends.every(({ strip }) => strip.pieces.length)
  for (const link of meeting.filter(isCut)) {
    const [own, other] = [cornersAt(link.ends[0]), facing(link)]
    for (const side of SIDES) uniteCorners(own[side], other[side])
  }
  // Branches last, since they are copies of pieces that may bend at their other end.
  for (const each of bends.filter(isCut).sort((a, b) => Number(a.isBranch) - Number(b.isBranch))) bend(each)
}

/** The corner that stands for all that are united with it. */
export function rootOf(corner: Corner): Corner {
  let root = corner
  while (root.unitedWith) root = root.unitedWith
  if (root !== corner) corner.unitedWith = root
  return root
}

export function uniteCorners(a: Corner, b: Corner): void {
  const [first, second] = [rootOf(a), rootOf(b)]
  if (first === second) return
  if (first.firmness < second.firmness) first.unitedWith = second
  else second.unitedWith = first
}

/** Those of the cut that is nearest. */
function cornersAt({ strip: { pieces }, s }: StripEnd): Pair<Corner> {
  const next = pieces.find((piece) => middleOf(piece) > s)
  const [left, right] = (next ?? pieces.at(-1)!).bounds
  return next ? [left.start, right.start] : [left.end, right.end]
}

/** The corners of a link's second end, in the order of those of the first. */
function facing({ ends, reversed }: Link): Pair<Corner> {
  const [left, right] = cornersAt(ends[1])
  return reversed ? [right, left] : [left, right]
}

function bend(link: Bend): void {
  const [own] = link.ends
  const { strip } = own
  const all = own.end === 'start' ? strip.pieces : strip.pieces.toReversed()
  let pieces = all.filter((piece, i) => !i || Math.abs(middleOf(piece) - own.s) < link.length)
  if (link.isBranch) {
    pieces = pieces.map((piece) => ({ ...piece, bounds: [...piece.bounds] }))
    strip.branches.push(...pieces)
  }
  const targets = facing(link)
  for (const side of SIDES) {
    const corner = pieces[0]!.bounds[side][own.end!]
    // A bound that stays is still shared with the neighbour. A branch shares none, or that would have two neighbours.
    if (!link.isBranch && distance(corner.point, targets[side].point) <= NEAR) uniteCorners(corner, targets[side])
    else moveBound(own, pieces, side, targets[side])
  }
  for (const piece of pieces) piece.hasWidth = true
}

/** Gives the pieces, listed from that end inward, a bound of their own that eases over to the target. */
function moveBound(own: StripEnd, pieces: Piece[], side: 0 | 1, target: Corner): void {
  const [near, far] = [own.end!, opposite(own.end!)]
  const shift = minus(target.point, pieces[0]!.bounds[side][near].point)
  const length = Math.abs(pieces.at(-1)!.stations.at(inward(own) > 0 ? -1 : 0)! - own.s)
  const moved = (point: Point, s: number): Point => {
    const share = 1 - Math.abs(s - own.s) / length
    return plus(point, shift, share * share * (3 - 2 * share))
  }
  let corner = target
  for (const piece of pieces) {
    const old = piece.bounds[side]
    const points = old.points.map((point, i) => moved(point, piece.stations[i]!))
    const bound: Bound = { ...old, points, tags: { type: 'virtual' } }
    bound[near] = corner
    if (piece !== pieces.at(-1)) bound[far] = { point: points.at(far === 'end' ? -1 : 0)!, firmness: 0 }
    corner = bound[far]
    piece.bounds[side] = bound
  }
}
