// What the rules about lane links have in common: naming the lanes, and the edits that mend a link.
import type { ActionCall, Fix, Place, Severity } from '../../finding'
import { LINK_AT } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import type { LaneEndSummary } from '../../network/end-summary'
import { laneEndCentre } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import { laneLinkPlace, type BoundaryLink, type BoundaryPair, type RoadBoundary } from '../../network/resolve/boundary'
import { ASAM } from './asam'
import type { Report, Scene } from './rule'
import { capitalised, connectionName, roadsOf } from './words'

export function laneName({ road }: LinkedRoadEnd, lane: number): string {
  return `lane ${lane} of road ${road.id}`
}

/** "Lane -1 of road 12 names lane -2 of road 7 as its successor" */
export function laneLinkText({ side, other, lane, target, connection }: BoundaryLink): string {
  const [own, named] = [laneName(side, lane), laneName(other, target)]
  return capitalised(
    connection
      ? `${connectionName(connection)} joins ${own} to ${named}`
      : `${own} names ${named} as its ${LINK_AT[side.end]}`,
  )
}

/** Whether a link that a connection states leads out of the junction, or against a lane's traffic. */
export function isBackward({ connection, side, from, to }: BoundaryLink, { kind, b: arm }: RoadBoundary): boolean {
  if (!connection || kind !== 'junction' || !from || !to) return false
  return side === arm ? !(from.arrives && to.departs) : !(to.arrives && from.departs)
}

/** ASAM's rules that a link to the wrong lane, or to none, violates. */
export function laneLinkAsam(boundary: RoadBoundary, link: BoundaryLink, { revision }: Scene): string[] {
  return [
    ...(link.to ? [] : [ASAM.defined]),
    ...(boundary.kind === 'road' ? [ASAM.laneLinks] : []),
    ...(link.to ? [ASAM.laneGap] : []),
    ...(revision >= 8 && isBackward(link, boundary) ? [ASAM.oneLink] : []),
  ]
}

export function lanePlace({ road }: LinkedRoadEnd, { path }: LaneEndSummary, attribute?: string): Place {
  return { key: road.key, path, attribute }
}

export function gravity(...lanes: (LaneEndSummary | undefined)[]): Severity {
  return lanes.some((lane) => lane && isDrivable(lane.type)) ? 'error' : 'warning'
}

export function boundaryReport(
  boundary: RoadBoundary,
  lanes: (LaneEndSummary | undefined)[],
  report: Omit<Report, 'roads'>,
): Report {
  return {
    points: lanes.flatMap((lane) => (lane ? [laneEndCentre(lane)] : [])),
    roads: roadsOf(boundary.a, boundary.b),
    junction: boundary.junction,
    ...report,
    // A link between roads is mended before the lanes that depend on it.
    fixes: boundary.settled ? report.fixes : [],
  }
}

export function laneLinkReport(
  boundary: RoadBoundary,
  link: BoundaryLink,
  report: Omit<Report, 'roads' | 'place'>,
): Report {
  const lane = link.to ?? link.meant
  return boundaryReport(boundary, [link.from, lane], {
    place: laneLinkPlace(link),
    related: lane && lanePlace(link.other, lane),
    ...report,
  })
}

/** A finding about two linked lanes, on the link that joins them. */
export function pairReport(
  boundary: RoadBoundary,
  { links: [link] }: BoundaryPair,
  report: Omit<Report, 'roads' | 'place'>,
): Report {
  return laneLinkReport(boundary, link!, report)
}

/** The two lanes by name, the one that states the link first. */
export function pairNames({ links: [link] }: BoundaryPair): [string, string] {
  return [capitalised(laneName(link!.side, link!.lane)), laneName(link!.other, link!.target)]
}

export interface Worst {
  pair: BoundaryPair
  value: number
  /** A sentence on the other pairs that are off, or none. */
  others: string
}

/** One finding for a boundary, at the pair of lanes that is worst off. Lanes with traffic come first. */
export function worstPair(
  pairs: BoundaryPair[],
  measure: (pair: BoundaryPair) => number,
  tolerance: number,
): Worst | undefined {
  let found: { pair: BoundaryPair; value: number }[] | undefined
  for (const pair of pairs) {
    const value = measure(pair)
    if (value > tolerance) (found ??= []).push({ pair, value })
  }
  if (!found) return undefined
  const driven = ({ a, b }: BoundaryPair): number => Number(isDrivable(a.type) && isDrivable(b.type))
  found.sort((p, q) => driven(q.pair) - driven(p.pair) || q.value - p.value)
  const more = found.length - 1
  return { ...found[0]!, others: more ? ` ${more} more ${more === 1 ? 'lane does' : 'lanes do'} likewise.` : '' }
}

export function stateLane(
  { road, end }: LinkedRoadEnd,
  { lane, path }: LaneEndSummary,
  change: { add?: number; remove?: number },
): ActionCall {
  const section = Number(/laneSection\[(\d+)\]/.exec(path)?.[1] ?? 0)
  return { action: 'state-lane-link', road: road.id, section, lane, end, ...change }
}

export function retarget(link: BoundaryLink, links: BoundaryLink[]): Fix[] {
  const { meant, side, from, target, connection, attribute } = link
  if (!meant) return []
  const safe = !!link.sure
  const repeats =
    links.some((each) => each.connection === connection && each.from === from && each.to === meant) ||
    (!!connection && links.some((each) => each.connection === connection && each.from === meant && each.to === from))
  if (repeats) return [{ ...removeLaneLink(link), safe }]
  const action: ActionCall = connection
    ? {
        action: 'set-attributes',
        in: { element: 'junction', id: connection.junction.id },
        path: laneLinkPlace(link).path,
        values: { [attribute]: meant.lane },
      }
    : stateLane(side, from!, { add: meant.lane, remove: target })
  return [{ title: `Link to lane ${meant.lane} instead`, safe, actions: [action] }]
}

export function removeLaneLink(link: BoundaryLink): Fix {
  const { side, from, target, connection } = link
  const action: ActionCall = connection
    ? {
        action: 'remove-element',
        in: { element: 'junction', id: connection.junction.id },
        path: laneLinkPlace(link).path,
      }
    : stateLane(side, from!, { remove: target })
  return { title: 'Remove the link', safe: false, actions: [action] }
}

/** Whether a faulty link starts or should end at this lane, which explains whatever else is amiss with it. */
export function isBeingMended({ links }: RoadBoundary, lane: LaneEndSummary): boolean {
  return links.some(({ fault, from, meant }) => fault && (from === lane || meant === lane))
}
