// Where the lanes of two roads meet: end to end, or in a junction. A boundary holds every lane link across it, with who
// states it and whether it is faulty. Only who must state a link differs between its kinds.
import type { Place } from '../../finding'
import { LINK_AT } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { joinPath, step } from '../../xml/path'
import type { LaneEndSummary } from '../end-summary'
import { carriesTraffic, continues, flows } from '../lane-end'
import { addConnectionLinks, addLaneLinks, linkedLanes, type LaneLink, type LinkedLanes } from '../lane-links'
import type { LinkedConnection, LinkedRoadEnd, Network } from '../network'
import { resolveConnection } from './connection'
import { coincide, meet, planGap } from './fit'
import { diagnose } from './lane-link'
import { parentJunction } from './parent-junction'
import { partnerOf, precedes, resolveLink } from './road-link'

export type BoundaryLink = LaneLink<LinkedRoadEnd, LinkedConnection>
export type BoundaryPair = LinkedLanes<LinkedRoadEnd, LinkedConnection>

export interface RoadBoundary {
  /**
   * `road`: the roads name each other. `one-way`: only side a names b. `junction`: side a is a connecting road, and b an
   * arm. `direct`: a direct junction states the links, and neither road does.
   */
  kind: 'road' | 'one-way' | 'junction' | 'direct'
  a: LinkedRoadEnd
  b: LinkedRoadEnd
  junction: string | undefined
  /** The connections that lead across it. */
  connections: LinkedConnection[]
  links: BoundaryLink[]
  /** The lanes that links with no fault join. */
  pairs: BoundaryPair[]
  /** The road links here have no fault of their own, so lane links can be mended. */
  settled: boolean
}

/** The boundary at this end. Where two roads name each other, it belongs to the first in the file. */
export function boundaryAt(roadEnd: LinkedRoadEnd, network: Network): RoadBoundary | undefined {
  return roadEnd.link || partnerOf(roadEnd, network) ? network.memo(endBoundary, roadEnd) : undefined
}

/** The boundary that a connection of a direct junction makes. */
export function boundaryAcross(connection: LinkedConnection, network: Network): RoadBoundary | undefined {
  return connection.junction.type === 'direct' ? network.memo(directBoundary, connection) : undefined
}

function directBoundary(connection: LinkedConnection, network: Network): RoadBoundary | undefined {
  const { from, to } = resolveConnection(connection, network).stated ?? {}
  if (!from?.road.sound || !to?.road.sound) return undefined
  const junction = connection.junction.id
  return withLinks({ kind: 'direct', a: to, b: from, junction, connections: [connection], settled: true }, network)
}

function endBoundary(a: LinkedRoadEnd, network: Network): RoadBoundary | undefined {
  const b = partnerOf(a, network)
  if (!a.road.sound || !b?.road.sound) return undefined
  const theirs = resolveLink(b, network)
  const mutual = theirs.target === a
  if (mutual && precedes(b, a, network)) return undefined
  const junction = parentJunction(a.road, network)
  const kind = mutual ? 'road' : junction === undefined ? 'one-way' : 'junction'
  const connections =
    kind === 'junction'
      ? network.connectionsInto(a.road.id).filter((each) => resolveConnection(each, network).stated?.to === a)
      : []
  const settled = !resolveLink(a, network).fault && !(mutual && theirs.fault)
  return withLinks({ kind, a, b, junction, connections, settled }, network)
}

function withLinks(sides: Omit<RoadBoundary, 'links' | 'pairs'>, network: Network): RoadBoundary {
  const { kind, a, b, junction, connections, settled } = sides
  const links: BoundaryLink[] = []
  if (kind !== 'direct') addLaneLinks(links, a, b)
  if (kind === 'road') addLaneLinks(links, b, a)
  for (const connection of connections) addConnectionLinks(links, b, a, connection, connection.laneLinks)
  for (const link of links) if (link.connection && isIncomingInDoubt(link, network)) turnRound(link)
  diagnose(links, {
    gap: planGap,
    meet: (p, q) => meet(p, q, network),
    coincide: (p, q) => coincide(p, q, network),
    continues,
    opposed,
  })
  // A list that has grown holds spare room, and boundaries are kept for as long as the map is open.
  return {
    kind,
    a,
    b,
    junction,
    connections: connections.slice(),
    settled,
    links: links.slice(),
    pairs: linkedLanes(links, a),
  }
}

function opposed(a: LaneEndSummary, b: LaneEndSummary): boolean {
  return isDrivable(a.type) && isDrivable(b.type) && !flows(a, b)
}

/** Of a `<laneLink>` whose lanes do not fit, the value in doubt is the one whose lane has no part in this connection. */
function isIncomingInDoubt({ from, to, other }: BoundaryLink, network: Network): boolean {
  if (!from || !to) return !!to
  return !meet(from, to, network) && (!from.arrives || !other.lanes.some((each) => meet(from, each, network)))
}

/** Makes the incoming lane the link's target, so that it is the one that gets judged and mended. */
function turnRound(link: BoundaryLink): void {
  const { side, other, lane, target, from, to } = link
  Object.assign(link, { side: other, other: side, lane: target, target: lane, from: to, to: from, attribute: 'from' })
}

/** Where the file names a link's target. */
export function laneLinkPlace({ side, from, connection, index, attribute }: BoundaryLink): Place {
  if (!connection) return { key: side.key, path: `${from!.path}/link/${step(LINK_AT[side.end], index)}`, attribute }
  const path = joinPath(step('connection', connection.index), step('laneLink', index))
  return { key: connection.key, path, attribute }
}

/** Whether a link starts or ends at this lane, or was meant to. */
export function isLinked({ links }: RoadBoundary, lane: LaneEndSummary): boolean {
  return links.some(({ from, to, meant }) => from === lane || to === lane || meant === lane)
}

/** A lane of side a and one of side b that continue each other, while neither has a link. */
export function unlinkedPairs(boundary: RoadBoundary, network: Network): [LaneEndSummary, LaneEndSummary][] {
  const isFree = (lane: LaneEndSummary): boolean => !isLinked(boundary, lane) && carriesTraffic(lane)
  const pairs: [LaneEndSummary, LaneEndSummary][] = []
  if (boundary.kind === 'direct') return pairs
  for (const own of boundary.a.lanes) {
    const other =
      isFree(own) && boundary.b.lanes.find((each) => isFree(each) && continues(own, each) && meet(own, each, network))
    if (other) pairs.push([own, other])
  }
  return pairs
}
