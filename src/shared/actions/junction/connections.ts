// What the connection actions share. Whatever the caller leaves out is worked out from the connecting road.
import { z } from 'zod'
import { surfacePoint } from '../../geometry/station'
import { distance } from '../../geometry/vector'
import { ENDS, opposite, type End, type RoadEnd } from '../../model/end'
import type { Connection, Junction } from '../../model/junction'
import { drivesTowards, isDrivable, laneById, lanesOf } from '../../model/lanes'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { pairLanes } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { children, element, type XmlNode } from '../../xml/node'
import { laneId } from '../action'
import type { Draft } from '../draft'
import type { Edit } from '../edit'
import { freeNumbers } from '../free-numbers'
import { lanesAtEnd } from '../layout/layout'
import { linkedEnd } from '../references/write-links'

export const laneLinks = z.array(
  z.strictObject({
    from: laneId.describe('A lane of the incoming road.'),
    to: laneId.describe('A lane of the connecting road.'),
  }),
)
export type LanePair = z.infer<typeof laneLinks>[number]

export interface ConnectionValues {
  incomingRoad: string
  connectingRoad: string
  contactPoint: End
  laneLinks: LanePair[]
}

export function findConnection(junction: Junction, index: number): Connection {
  const connection = junction.connections[index]
  if (!connection)
    throw new Refusal(
      `Junction ${junction.id} has ${junction.connections.length} connections, so there is no index ${index}.`,
    )
  return connection
}

export function completeConnection(
  edit: Edit,
  junction: Junction,
  given: Partial<ConnectionValues> & { connectingRoad: string },
): ConnectionValues {
  const road = edit.road(given.connectingRoad)
  if (junction.type !== 'direct' && road.junction !== junction.id) {
    throw new Refusal(`Road ${road.id} does not lie inside junction ${junction.id}, so it cannot be a connecting road.`)
  }
  const linkedAt = (end: End): RoadEnd | undefined => linkedEnd(edit, { road: road.id, end })
  const entries = ENDS.filter((end) => entersAt(road, end))
  const stated = [...entries, ...ENDS].find((end) => !given.incomingRoad || linkedAt(end)?.road === given.incomingRoad)
  const incomingRoad = given.incomingRoad ?? linkedAt(given.contactPoint ?? stated!)?.road
  if (incomingRoad === undefined)
    throw new Refusal(`Road ${road.id} is not linked to a road there. Name the incoming road.`)

  const incoming = edit.road(incomingRoad)
  const [nearest, nearestIncoming] = nearestEnds(road, incoming, given.contactPoint ?? stated)
  const contactPoint = given.contactPoint ?? stated ?? nearest
  const arm = linkedAt(contactPoint)
  const incomingEnd = arm?.road === incomingRoad ? arm.end : nearestIncoming
  const [from, to] = [sectionAtEnd(incoming, incomingEnd), sectionAtEnd(road, contactPoint)]
  for (const pair of given.laneLinks ?? []) {
    if (!pair.from || !from || !laneById(from, pair.from))
      throw new Refusal(`Road ${incomingRoad} has no lane ${pair.from} at the junction.`)
    if (!pair.to || !to || !laneById(to, pair.to))
      throw new Refusal(`Road ${road.id} has no lane ${pair.to} at its ${contactPoint}.`)
  }
  const laneLinks =
    given.laneLinks ?? enteringPairs(incoming, incomingEnd, road, contactPoint, arm?.road === incomingRoad)
  return { incomingRoad, connectingRoad: road.id, contactPoint, laneLinks }
}

function entersAt(road: Road, end: End): boolean {
  const lanes = lanesAtEnd(road, end)
  const drivable = lanes.filter(({ type }) => isDrivable(type))
  return (drivable.length ? drivable : lanes).some((lane) => drivesTowards(lane, road.rule, opposite(end)))
}

function nearestEnds(a: Road, b: Road, aEnd: End | undefined): [End, End] {
  const gap = ([p, q]: [End, End]): number =>
    a.geometries.length && b.geometries.length
      ? distance(surfacePoint(a, sAt(a, p), 0), surfacePoint(b, sAt(b, q), 0))
      : 0
  return (aEnd ? [aEnd] : ENDS).flatMap((p) => ENDS.map((q): [End, End] => [p, q])).sort((p, q) => gap(p) - gap(q))[0]!
}

/** The connecting road's own lane links where it has them, else the lanes that touch; only those that lead in. */
function enteringPairs(incoming: Road, incomingEnd: End, road: Road, end: End, linked: boolean): LanePair[] {
  const section = sectionAtEnd(road, end)
  if (!section) return []
  const stated = linked
    ? lanesOf(section).flatMap((lane) => lane.links[end].map(({ id }) => ({ from: id, to: lane.id })))
    : []
  const pairs = stated.length ? stated : pairLanes(incoming, incomingEnd, road, end).map(([from, to]) => ({ from, to }))
  return pairs.filter(({ to }) => drivesTowards(laneById(section, to)!, road.rule, opposite(end)))
}

export const connectionIds = ({ connections }: Junction): (() => string) =>
  freeNumbers(
    connections.map(({ id }) => id),
    0,
  )

/** Writes over a `<connection>` or, with none, adds one. */
export function writeConnection(
  draft: Draft,
  junction: Junction,
  over: XmlNode | undefined,
  values: ConnectionValues,
  nextId: () => string = connectionIds(junction),
): void {
  const node = over ?? draft.add(junction.node, element('connection', { id: nextId() }))
  const { incomingRoad, connectingRoad, contactPoint, laneLinks } = values
  draft.set(node, {
    incomingRoad,
    [junction.type === 'direct' ? 'linkedRoad' : 'connectingRoad']: connectingRoad,
    contactPoint,
  })
  writeLanePairs(draft, node, laneLinks)
}

/** Makes these a connection's `<laneLink>`s, reusing the elements that it has. */
export function writeLanePairs(draft: Draft, node: XmlNode, laneLinks: LanePair[]): void {
  const old = children(node, 'laneLink')
  const says = (link: XmlNode, { from, to }: LanePair): boolean =>
    Number(link.attrs.from) === from && Number(link.attrs.to) === to
  const spare = old.filter((link) => !laneLinks.some((pair) => says(link, pair)))
  for (const pair of laneLinks.filter((each) => !old.some((link) => says(link, each)))) {
    const reused = spare.shift()
    if (reused) draft.set(reused, pair)
    else draft.add(node, element('laneLink', pair))
  }
  for (const link of spare) draft.remove(link)
}

/** Brings the connection that enters at this end of a connecting road into line with the road's links. */
export function syncConnection(edit: Edit, junctionId: string, { road, end }: RoadEnd): void {
  edit.changeJunction(junctionId, (draft, junction) => {
    const connection = junction.connections.find((each) => each.road === road && each.contactPoint === end)
    if (!connection && !entersAt(edit.road(road), end)) return
    const values = completeConnection(edit, junction, { connectingRoad: road, contactPoint: end })
    if (connection || values.laneLinks.length) writeConnection(draft, junction, connection?.node, values)
  })
}
