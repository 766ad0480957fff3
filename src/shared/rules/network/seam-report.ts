// What the rules about lane links have in common: naming the lanes, and the edits that mend a link.
import type { ActionCall, Fix, Place, Severity } from '../../finding'
import { LINK_AT } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { mouthCentre } from '../../network/mouth'
import type { LaneEnd } from '../../network/end-summary'
import type { Tip } from '../../network/network'
import { ASAM } from './asam'
import type { Report, Scene } from './rule'
import { claimPlace, type Claim, type Pair, type Seam } from './seam'
import { capitalised, connectionName, roadsOf } from './words'

export function laneName({ road }: Tip, lane: number): string {
  return `lane ${lane} of road ${road.id}`
}

/** "Lane -1 of road 12 names lane -2 of road 7 as its successor" */
export function claimText({ side, other, lane, target, listing }: Claim): string {
  const [own, named] = [laneName(side, lane), laneName(other, target)]
  return capitalised(
    listing
      ? `${connectionName(listing)} joins ${own} to ${named}`
      : `${own} names ${named} as its ${LINK_AT[side.end]}`,
  )
}

/** Whether a link that a connection states leads out of the junction, or against a lane's traffic. */
export function isBackward({ listing, side, from, to }: Claim, { kind, b: arm }: Seam): boolean {
  const [incoming, entered] = side === arm ? [from, to] : [to, from]
  return !!listing && kind === 'junction' && !!incoming && !!entered && !(incoming.arrives && entered.departs)
}

/** ASAM's rules that a link to the wrong lane, or to none, violates. */
export function claimAsam(seam: Seam, claim: Claim, { revision }: Scene): string[] {
  return [
    ...(claim.to ? [] : [ASAM.defined]),
    ...(seam.kind === 'road' ? [ASAM.laneLinks] : []),
    ...(claim.to ? [ASAM.laneGap] : []),
    ...(revision >= 8 && isBackward(claim, seam) ? [ASAM.oneLink] : []),
  ]
}

export function lanePlace({ road }: Tip, { path }: LaneEnd, attribute?: string): Place {
  return { key: road.key, path, attribute }
}

export function gravity(...lanes: (LaneEnd | undefined)[]): Severity {
  return lanes.some((lane) => lane && isDrivable(lane.type)) ? 'error' : 'warning'
}

export function seamReport(seam: Seam, lanes: (LaneEnd | undefined)[], report: Omit<Report, 'roads'>): Report {
  return {
    points: lanes.flatMap((lane) => (lane ? [mouthCentre(lane)] : [])),
    roads: roadsOf(seam.a, seam.b),
    junction: seam.junction,
    ...report,
    // A link between roads is mended before the lanes that depend on it.
    fixes: seam.settled ? report.fixes : [],
  }
}

export function claimReport(seam: Seam, claim: Claim, report: Omit<Report, 'roads' | 'place'>): Report {
  const lane = claim.to ?? claim.meant
  return seamReport(seam, [claim.from, lane], {
    place: claimPlace(claim),
    related: lane && lanePlace(claim.other, lane),
    ...report,
  })
}

/** A finding about two linked lanes, on the link that joins them. */
export function pairReport(seam: Seam, { claims: [claim] }: Pair, report: Omit<Report, 'roads' | 'place'>): Report {
  return claimReport(seam, claim!, report)
}

/** The two lanes by name, the one that states the link first. */
export function pairNames({ claims: [claim] }: Pair): [string, string] {
  return [capitalised(laneName(claim!.side, claim!.lane)), laneName(claim!.other, claim!.target)]
}

export interface Worst {
  pair: Pair
  value: number
  /** A sentence on the other pairs that are off, or none. */
  others: string
}

/** One finding for a seam, at the pair of lanes that is worst off. Lanes with traffic come first. */
export function worstPair(pairs: Pair[], measure: (pair: Pair) => number, tolerance: number): Worst | undefined {
  let found: { pair: Pair; value: number }[] | undefined
  for (const pair of pairs) {
    const value = measure(pair)
    if (value > tolerance) (found ??= []).push({ pair, value })
  }
  if (!found) return undefined
  const driven = ({ a, b }: Pair): number => Number(isDrivable(a.type) && isDrivable(b.type))
  found.sort((p, q) => driven(q.pair) - driven(p.pair) || q.value - p.value)
  const more = found.length - 1
  return { ...found[0]!, others: more ? ` ${more} more ${more === 1 ? 'lane does' : 'lanes do'} likewise.` : '' }
}

export function stateLane(
  { road, end }: Tip,
  { lane, path }: LaneEnd,
  change: { add?: number; remove?: number },
): ActionCall {
  const section = Number(/laneSection\[(\d+)\]/.exec(path)?.[1] ?? 0)
  return { action: 'state-lane-link', road: road.id, section, lane, end, ...change }
}

export function retarget(claim: Claim, claims: Claim[]): Fix[] {
  const { meant, side, from, target, listing, attribute } = claim
  if (!meant) return []
  const safe = !!claim.sure
  const repeats =
    claims.some((each) => each.listing === listing && each.from === from && each.to === meant) ||
    (!!listing && claims.some((each) => each.listing === listing && each.from === meant && each.to === from))
  if (repeats) return [{ ...removeClaim(claim), safe }]
  const action: ActionCall = listing
    ? {
        action: 'set-attributes',
        in: { element: 'junction', id: listing.junction.id },
        path: claimPlace(claim).path,
        values: { [attribute]: meant.lane },
      }
    : stateLane(side, from!, { add: meant.lane, remove: target })
  return [{ title: `Link to lane ${meant.lane} instead`, safe, actions: [action] }]
}

export function removeClaim(claim: Claim): Fix {
  const { side, from, target, listing } = claim
  const action: ActionCall = listing
    ? { action: 'remove-element', in: { element: 'junction', id: listing.junction.id }, path: claimPlace(claim).path }
    : stateLane(side, from!, { remove: target })
  return { title: 'Remove the link', safe: false, actions: [action] }
}

/** Whether a faulty link starts or should end at this lane, which explains whatever else is amiss with it. */
export function isBeingMended({ claims }: Seam, lane: LaneEnd): boolean {
  return claims.some(({ fault, from, meant }) => fault && (from === lane || meant === lane))
}

export function isLinked({ claims }: Seam, lane: LaneEnd): boolean {
  for (const { from, to, meant } of claims) if (from === lane || to === lane || meant === lane) return true
  return false
}
