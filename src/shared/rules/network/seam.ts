// A seam is where two roads' lanes meet: end to end, or in a junction. The same rules judge them all. Only who must
// state a link differs.
import type { Place } from '../../finding'
import { appended, NONE } from '../../lists'
import { LINK_AT } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import type { Listing, Tip } from '../../network/network'
import type { LaneEnd } from '../../network/end-summary'
import { joinPath, step } from '../../xml/path'
import { homeOf } from './home'
import { jointAt, partnerOf, precedes } from './joint'
import { coincide, continues, flows, hasWidth, meet, planGap } from './measure'
import { passageOf } from './passage'
import type { Scene } from './rule'

/** One statement that `lane` of `side` goes on as `target` of `other`. */
export interface Claim {
  side: Tip
  other: Tip
  lane: number
  target: number
  /** Among its lane's links at this end, or its connection's lane links. */
  index: number
  /** That names the target. */
  attribute: 'id' | 'from' | 'to'
  /** Where a junction states it, and not the lane. */
  listing: Listing | undefined
  /** The two lanes, where they exist. */
  from: LaneEnd | undefined
  to: LaneEnd | undefined
  fault?: 'dangling' | 'wrong'
  /** The lane that a faulty claim will have meant, and whether that is the only reading. */
  meant?: LaneEnd
  sure?: boolean
}

/** A lane of side a and one of side b that a claim with no fault joins. */
export interface Pair {
  a: LaneEnd
  b: LaneEnd
  claims: Claim[]
}

export interface Seam {
  /** In a `junction`, side a is the connecting road and b an arm. In a `direct` one only the junction states links. */
  kind: 'road' | 'one-way' | 'junction' | 'direct'
  a: Tip
  b: Tip
  junction: string | undefined
  /** The connections that lead across it. */
  listings: Listing[]
  claims: Claim[]
  pairs: Pair[]
  /** The road links here have no fault of their own, and actions can name the roads. */
  settled: boolean
}

/** The seam at this end. Where two roads name each other, it belongs to the first in the file. */
export function seamAt(tip: Tip, scene: Scene): Seam | undefined {
  return tip.link || partnerOf(tip, scene) ? scene.memo(endSeam, tip) : undefined
}

/** The seam that a connection of a direct junction makes. */
export function seamAcross(listing: Listing, scene: Scene): Seam | undefined {
  return listing.junction.type === 'direct' ? scene.memo(directSeam, listing) : undefined
}

function directSeam(listing: Listing, scene: Scene): Seam | undefined {
  const { from, to } = passageOf(listing, scene).stated ?? {}
  if (!from?.road.sound || !to?.road.sound) return undefined
  return seam(
    { kind: 'direct', a: to, b: from, junction: listing.junction.id, listings: [listing], settled: true },
    scene,
  )
}

function endSeam(tip: Tip, scene: Scene): Seam | undefined {
  const partner = partnerOf(tip, scene)
  if (!tip.road.sound || !partner?.road.sound) return undefined
  const ours = jointAt(tip, scene)
  const theirs = jointAt(partner, scene)
  const mutual = theirs.target === tip
  if (mutual && precedes(partner, tip, scene)) return undefined
  const junction = homeOf(tip.road, scene)
  const kind = mutual ? 'road' : junction === undefined ? 'one-way' : 'junction'
  const listings = scene
    .connectionsInto(tip.road.id)
    .filter((each) => kind === 'junction' && passageOf(each, scene).stated?.to === tip)
  const settled = !ours.fault && !(mutual && theirs.fault)
  return seam({ kind, a: tip, b: partner, junction, listings, settled }, scene)
}

function seam(frame: Omit<Seam, 'claims' | 'pairs'>, scene: Scene): Seam {
  const { kind, a, b, junction, listings, settled } = frame
  const claims: Claim[] = []
  if (kind !== 'direct') addLaneClaims(claims, a, b)
  if (kind === 'road') addLaneClaims(claims, b, a)
  for (const listing of listings) addJunctionClaims(claims, listing, b, a, scene)

  for (const claim of claims) if (!isDeliberate(claim)) diagnose(claim, claims, scene)
  // A list that has grown holds spare room, and a city has some ten thousand seams.
  return {
    kind,
    a,
    b,
    junction,
    listings: listings.length ? listings.slice() : NONE,
    settled,
    claims: claims.slice(),
    pairs: pairsOf(claims, a),
  }
}

function pairsOf(claims: Claim[], sideA: Tip): Pair[] {
  let pairs: Pair[] = NONE
  for (const claim of claims) {
    if (isFoundOut(claim, claims)) continue
    const a = claim.side === sideA ? claim.from! : claim.to!
    const b = claim.side === sideA ? claim.to! : claim.from!
    let at = 0
    while (at < pairs.length && (pairs[at]!.a !== a || pairs[at]!.b !== b)) at++
    if (at < pairs.length) pairs[at]!.claims = appended(pairs[at]!.claims, claim)
    else pairs = appended(pairs, { a, b, claims: [claim] })
  }
  return pairs
}

/** Where both sides state one wrong link, it is enough that one of them has the fault. */
function isFoundOut(claim: Claim, claims: Claim[]): boolean {
  for (const { fault, from, to } of claims) if (fault && from === claim.to && to === claim.from) return true
  return !!claim.fault
}

/** Of the value that names the target. */
export function claimPlace({ side, from, listing, index, attribute }: Claim): Place {
  if (!listing) return { key: side.key, path: `${from!.path}/link/${step(LINK_AT[side.end], index)}`, attribute }
  const path = joinPath(step('connection', listing.connection.index), step('laneLink', index))
  return { key: listing.key, path, attribute }
}

function laneOf({ mouths }: Tip, id: number): LaneEnd | undefined {
  for (let i = 0; i < mouths.length; i++) if (mouths[i]!.lane === id) return mouths[i]
  return undefined
}

function addLaneClaims(claims: Claim[], side: Tip, other: Tip): void {
  for (const from of side.mouths) {
    for (let index = 0; index < from.links.length; index++) {
      const target = from.links[index]!
      const to = laneOf(other, target)
      claims.push({ side, other, lane: from.lane, target, index, attribute: 'id', listing: undefined, from, to })
    }
  }
}

function addJunctionClaims(claims: Claim[], listing: Listing, incoming: Tip, entered: Tip, scene: Scene): void {
  for (const link of listing.connection.laneLinks) {
    // Some exporters link the centre lanes too, which says nothing.
    if (!link.from && !link.to) continue
    const from = laneOf(incoming, link.from)
    const to = laneOf(entered, link.to)
    // Of a pair that does not fit, the value in doubt is the one whose lane has no part in this connection.
    const fromInDoubt =
      to &&
      (!from || (!meet(from, to, scene) && (!from.arrives || !entered.mouths.some((each) => meet(from, each, scene)))))
    const { index } = link
    claims.push(
      fromInDoubt
        ? {
            side: entered,
            other: incoming,
            lane: link.to,
            target: link.from,
            index,
            attribute: 'from',
            listing,
            from: to,
            to: from,
          }
        : {
            side: incoming,
            other: entered,
            lane: link.from,
            target: link.to,
            index,
            attribute: 'to',
            listing,
            from,
            to,
          },
    )
  }
}

/** Lanes that overlap, or of which one has no width, are linked on purpose, however badly they fit. */
function isDeliberate({ from, to }: Claim): boolean {
  return (
    !!from && !!to && (!hasWidth(from) || !hasWidth(to) || planGap(from, to) < 0.9 * Math.max(from.width, to.width))
  )
}

function diagnose(claim: Claim, claims: Claim[], scene: Scene): void {
  const { from, to, side, other } = claim
  if (!from) return void (claim.fault = 'dangling')
  const joins = (each: Claim, lane: LaneEnd): boolean =>
    each !== claim &&
    (each.side === side ? each.from === from && each.to === lane : each.from === lane && each.to === from)
  const confirmed = (lane: LaneEnd): boolean => claims.some((each) => joins(each, lane))
  const opposed = !!to && isDrivable(from.type) && isDrivable(to.type) && !flows(from, to)

  // A link into oncoming traffic is wrong even where the lane that it faces is of another width.
  const faces = (lane: LaneEnd): boolean =>
    meet(from, lane, scene) || (opposed && planGap(from, lane) < Math.min(from.width, lane.width) / 2)
  const facing = other.mouths.filter((lane) => faces(lane) && (continues(from, lane) || confirmed(lane)))
  const answering = other.mouths.filter(confirmed)
  const [meant, second] = facing.length || to ? facing : answering
  // A lane that also names the one it faces splits, and its second link is judged as a gap.
  const splits =
    meant && claims.some((each) => each.side === side && each.listing === claim.listing && joins(each, meant))
  if (to && (!meant || (splits && !opposed))) return
  claim.fault = to ? 'wrong' : 'dangling'
  claim.meant = meant
  if (!meant || second) return
  claim.sure = to
    ? opposed
      ? coincide(from, meant, scene) || confirmed(meant)
      : confirmed(meant) && !confirmed(to)
    : confirmed(meant) || coincide(from, meant, scene)
}
