// A seam is where two roads' lanes meet: end to end, or in a junction. The same rules judge them all. Only who must
// state a link differs.
import type { Place } from '../../finding'
import { appended, NONE } from '../../lists'
import { LINK_AT } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import type { LinkedConnection, LinkedRoadEnd, Network } from '../network'
import type { LaneEndSummary } from '../end-summary'
import { joinPath, step } from '../../xml/path'
import { parentJunction } from './parent-junction'
import { resolveLink, partnerOf, precedes } from './road-link'
import { coincide, continues, flows, hasWidth, meet, planGap } from './fit'
import { resolveConnection } from './connection'

/** One statement that `lane` of `side` goes on as `target` of `other`. */
export interface LaneLink {
  side: LinkedRoadEnd
  other: LinkedRoadEnd
  lane: number
  target: number
  /** Among its lane's links at this end, or its connection's lane links. */
  index: number
  /** That names the target. */
  attribute: 'id' | 'from' | 'to'
  /** Where a junction states it, and not the lane. */
  connection: LinkedConnection | undefined
  /** The two lanes, where they exist. */
  from: LaneEndSummary | undefined
  to: LaneEndSummary | undefined
  fault?: 'dangling' | 'wrong'
  /** The lane that a faulty claim will have meant, and whether that is the only reading. */
  meant?: LaneEndSummary
  sure?: boolean
}

/** A lane of side a and one of side b that a claim with no fault joins. */
export interface LinkedLanes {
  a: LaneEndSummary
  b: LaneEndSummary
  links: LaneLink[]
}

export interface RoadBoundary {
  /** In a `junction`, side a is the connecting road and b an arm. In a `direct` one only the junction states links. */
  kind: 'road' | 'one-way' | 'junction' | 'direct'
  a: LinkedRoadEnd
  b: LinkedRoadEnd
  junction: string | undefined
  /** The connections that lead across it. */
  connections: LinkedConnection[]
  links: LaneLink[]
  pairs: LinkedLanes[]
  /** The road links here have no fault of their own, and actions can name the roads. */
  settled: boolean
}

/** The seam at this end. Where two roads name each other, it belongs to the first in the file. */
export function boundaryAt(roadEnd: LinkedRoadEnd, network: Network): RoadBoundary | undefined {
  return roadEnd.link || partnerOf(roadEnd, network) ? network.memo(endBoundary, roadEnd) : undefined
}

/** The seam that a connection of a direct junction makes. */
export function boundaryAcross(connection: LinkedConnection, network: Network): RoadBoundary | undefined {
  return connection.junction.type === 'direct' ? network.memo(directBoundary, connection) : undefined
}

function directBoundary(connection: LinkedConnection, network: Network): RoadBoundary | undefined {
  const { from, to } = resolveConnection(connection, network).stated ?? {}
  if (!from?.road.sound || !to?.road.sound) return undefined
  return boundary(
    { kind: 'direct', a: to, b: from, junction: connection.junction.id, connections: [connection], settled: true },
    network,
  )
}

function endBoundary(roadEnd: LinkedRoadEnd, network: Network): RoadBoundary | undefined {
  const partner = partnerOf(roadEnd, network)
  if (!roadEnd.road.sound || !partner?.road.sound) return undefined
  const ours = resolveLink(roadEnd, network)
  const theirs = resolveLink(partner, network)
  const mutual = theirs.target === roadEnd
  if (mutual && precedes(partner, roadEnd, network)) return undefined
  const junction = parentJunction(roadEnd.road, network)
  const kind = mutual ? 'road' : junction === undefined ? 'one-way' : 'junction'
  const connections = network
    .connectionsInto(roadEnd.road.id)
    .filter((each) => kind === 'junction' && resolveConnection(each, network).stated?.to === roadEnd)
  const settled = !ours.fault && !(mutual && theirs.fault)
  return boundary({ kind, a: roadEnd, b: partner, junction, connections, settled }, network)
}

function boundary(frame: Omit<RoadBoundary, 'links' | 'pairs'>, network: Network): RoadBoundary {
  const { kind, a, b, junction, connections, settled } = frame
  const links: LaneLink[] = []
  if (kind !== 'direct') addLaneClaims(links, a, b)
  if (kind === 'road') addLaneClaims(links, b, a)
  for (const connection of connections) addJunctionClaims(links, connection, b, a, network)

  for (const link of links) if (!isDeliberate(link)) diagnose(link, links, network)
  // A list that has grown holds spare room, and a city has some ten thousand seams.
  return {
    kind,
    a,
    b,
    junction,
    connections: connections.length ? connections.slice() : NONE,
    settled,
    links: links.slice(),
    pairs: pairsOf(links, a),
  }
}

function pairsOf(links: LaneLink[], sideA: LinkedRoadEnd): LinkedLanes[] {
  let pairs: LinkedLanes[] = NONE
  for (const link of links) {
    if (isFoundOut(link, links)) continue
    const a = link.side === sideA ? link.from! : link.to!
    const b = link.side === sideA ? link.to! : link.from!
    let at = 0
    while (at < pairs.length && (pairs[at]!.a !== a || pairs[at]!.b !== b)) at++
    if (at < pairs.length) pairs[at]!.links = appended(pairs[at]!.links, link)
    else pairs = appended(pairs, { a, b, links: [link] })
  }
  return pairs
}

/** Where both sides state one wrong link, it is enough that one of them has the fault. */
function isFoundOut(link: LaneLink, links: LaneLink[]): boolean {
  for (const { fault, from, to } of links) if (fault && from === link.to && to === link.from) return true
  return !!link.fault
}

/** Of the value that names the target. */
export function laneLinkPlace({ side, from, connection, index, attribute }: LaneLink): Place {
  if (!connection) return { key: side.key, path: `${from!.path}/link/${step(LINK_AT[side.end], index)}`, attribute }
  const path = joinPath(step('connection', connection.index), step('laneLink', index))
  return { key: connection.key, path, attribute }
}

function laneOf({ lanes }: LinkedRoadEnd, id: number): LaneEndSummary | undefined {
  for (let i = 0; i < lanes.length; i++) if (lanes[i]!.lane === id) return lanes[i]
  return undefined
}

function addLaneClaims(links: LaneLink[], side: LinkedRoadEnd, other: LinkedRoadEnd): void {
  for (const from of side.lanes) {
    for (let index = 0; index < from.links.length; index++) {
      const target = from.links[index]!
      const to = laneOf(other, target)
      links.push({ side, other, lane: from.lane, target, index, attribute: 'id', connection: undefined, from, to })
    }
  }
}

function addJunctionClaims(
  links: LaneLink[],
  connection: LinkedConnection,
  incoming: LinkedRoadEnd,
  entered: LinkedRoadEnd,
  network: Network,
): void {
  for (const record of connection.laneLinks) {
    // Some exporters link the centre lanes too, which says nothing.
    if (!record.from && !record.to) continue
    const from = laneOf(incoming, record.from)
    const to = laneOf(entered, record.to)
    // Of a pair that does not fit, the value in doubt is the one whose lane has no part in this connection.
    const fromInDoubt =
      to &&
      (!from ||
        (!meet(from, to, network) && (!from.arrives || !entered.lanes.some((each) => meet(from, each, network)))))
    const { index } = record
    links.push(
      fromInDoubt
        ? {
            side: entered,
            other: incoming,
            lane: record.to,
            target: record.from,
            index,
            attribute: 'from',
            connection,
            from: to,
            to: from,
          }
        : {
            side: incoming,
            other: entered,
            lane: record.from,
            target: record.to,
            index,
            attribute: 'to',
            connection,
            from,
            to,
          },
    )
  }
}

/** Lanes that overlap, or of which one has no width, are linked on purpose, however badly they fit. */
function isDeliberate({ from, to }: LaneLink): boolean {
  return (
    !!from && !!to && (!hasWidth(from) || !hasWidth(to) || planGap(from, to) < 0.9 * Math.max(from.width, to.width))
  )
}

function diagnose(link: LaneLink, links: LaneLink[], network: Network): void {
  const { from, to, side, other } = link
  if (!from) return void (link.fault = 'dangling')
  const joins = (each: LaneLink, lane: LaneEndSummary): boolean =>
    each !== link &&
    (each.side === side ? each.from === from && each.to === lane : each.from === lane && each.to === from)
  const confirmed = (lane: LaneEndSummary): boolean => links.some((each) => joins(each, lane))
  const opposed = !!to && isDrivable(from.type) && isDrivable(to.type) && !flows(from, to)

  // A link into oncoming traffic is wrong even where the lane that it faces is of another width.
  const faces = (lane: LaneEndSummary): boolean =>
    meet(from, lane, network) || (opposed && planGap(from, lane) < Math.min(from.width, lane.width) / 2)
  const facing = other.lanes.filter((lane) => faces(lane) && (continues(from, lane) || confirmed(lane)))
  const answering = other.lanes.filter(confirmed)
  const [meant, second] = facing.length || to ? facing : answering
  // A lane that also names the one it faces splits, and its second link is judged as a gap.
  const splits =
    meant && links.some((each) => each.side === side && each.connection === link.connection && joins(each, meant))
  if (to && (!meant || (splits && !opposed))) return
  link.fault = to ? 'wrong' : 'dangling'
  link.meant = meant
  if (!meant || second) return
  link.sure = to
    ? opposed
      ? coincide(from, meant, network) || confirmed(meant)
      : confirmed(meant) && !confirmed(to)
    : confirmed(meant) || coincide(from, meant, network)
}
