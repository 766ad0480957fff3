// Which two road ends a junction's connection really joins, going by the roads' own links and the geometry.
import { ENDS, opposite, type End } from '../../model/end'
import { carriesTraffic } from '../lane-end'
import type { LinkedConnection, LinkedRoad, LinkedRoadEnd, Network } from '../network'
import { adjoin, distanceBetween } from './fit'
import { parentJunction } from './parent-junction'
import { partnerOf, resolveLink } from './road-link'

/** Traffic leaves `from`, an end of the incoming road, and enters `to`. */
export interface Reading {
  from: LinkedRoadEnd
  to: LinkedRoadEnd
}

export interface ResolvedConnection {
  /** What the connection says, where that holds. */
  stated?: Reading
  /** Where it does not hold: what it may have meant, best first. */
  readings: Reading[]
  sure: boolean
}

const UNKNOWN: ResolvedConnection = { readings: [], sure: false }

export function resolveConnection(connection: LinkedConnection, network: Network): ResolvedConnection {
  return network.memo(resolve, connection)
}

/** Whether a connection leads into this end, or will once it is mended. */
export function isEntered(roadEnd: LinkedRoadEnd, network: Network): boolean {
  const arm = partnerOf(roadEnd, network)
  return [...network.connectionsInto(roadEnd.road.id), ...(arm ? network.connectionsFrom(arm.road.id) : [])].some(
    (connection) => {
      const { stated, readings } = resolveConnection(connection, network)
      if (stated || readings.length) return (stated ?? readings[0]!).to === roadEnd
      return connection.road === roadEnd.road.id && connection.contactPoint === roadEnd.end
    },
  )
}

function resolve(connection: LinkedConnection, network: Network): ResolvedConnection {
  const { junction } = connection
  if (connection.virtual || network.junction(junction.id) !== junction) return UNKNOWN
  const road = network.road(connection.road)
  if (junction.type === 'direct') return road ? resolveDirect(connection, road, network) : UNKNOWN
  if (!road)
    return network.has('road', connection.road ?? '')
      ? UNKNOWN
      : choose(connection, unusedEntries(connection, network), network)
  if (parentJunction(road, network) !== junction.id) return UNKNOWN

  const near = connection.contactPoint && road.ends[connection.contactPoint]
  const arm = near && partnerOf(near, network)
  const isFromArm = arm && arm.road.id === connection.incomingRoad
  if (isFromArm && partnerOf(road.ends[opposite(near.end)], network)?.road !== arm.road)
    return { stated: { from: arm, to: near }, readings: UNKNOWN.readings, sure: false }

  const readings = readingAt(road.ends.start, network).concat(readingAt(road.ends.end, network))
  const stated = isFromArm ? readings.find(({ to }) => to === near) : undefined
  const named = readings.filter(({ from }) => from.road.id === connection.incomingRoad)
  // A road that turns back to its own arm has that arm at both ends, so only its lanes tell which end is meant.
  if (stated && (drivesIn(connection, stated) || !named.some((each) => drivesIn(connection, each)))) {
    return { stated, readings: UNKNOWN.readings, sure: false }
  }
  const unjudged = (roadEnd: LinkedRoadEnd): boolean =>
    !partnerOf(roadEnd, network) && (!!roadEnd.link || !named.length)
  if (near ? unjudged(near) : !readings.length) return UNKNOWN
  const oneChange = readings.filter((each) => named.includes(each) || each.to === near)
  return choose(
    connection,
    stated ? named.filter((each) => each !== stated) : oneChange.length ? oneChange : readings,
    network,
  )
}

function readingAt(to: LinkedRoadEnd, network: Network): Reading[] {
  const from = partnerOf(to, network)
  return from ? [{ from, to }] : []
}

function choose(connection: LinkedConnection, readings: Reading[], network: Network): ResolvedConnection {
  const driven = readings.filter((each) => drivesIn(connection, each))
  const likely = driven.length ? driven : readings
  const { from, to } = likely[0] ?? {}
  const fits =
    !!from && !!to && adjoin(from, to, network) && (driven.length > 0 || from.road.id === connection.incomingRoad)
  return { readings: [...new Set([...likely, ...readings])], sure: likely.length === 1 && fits }
}

/** Whether the connection's lanes, or the road's if it lists none, carry traffic in this way. */
function drivesIn({ laneLinks }: LinkedConnection, { from, to }: Reading): boolean {
  const lanes = to.lanes.some(carriesTraffic) ? to.lanes.filter(carriesTraffic) : to.lanes
  const entering = lanes.filter(({ departs }) => departs)
  if (!laneLinks.length || !entering.length) return entering.length > 0
  return laneLinks.some((link) => {
    const [left, entered] = [
      from.lanes.find(({ lane }) => lane === link.from),
      to.lanes.find(({ lane }) => lane === link.to),
    ]
    // A lane that does not exist is another fault, and tells nothing either way.
    return (left || entered) && (!left || left.arrives) && (!entered || entering.includes(entered))
  })
}

/** The ways in from the incoming road that no connection takes. */
function unusedEntries(connection: LinkedConnection, network: Network): Reading[] {
  const { junction } = connection
  return network
    .endsNaming(connection.incomingRoad ?? '')
    .filter(
      (roadEnd) => roadEnd.road.junction === junction.id && roadEnd.end === (connection.contactPoint ?? roadEnd.end),
    )
    .filter((roadEnd) => !network.connectionsInto(roadEnd.road.id).some((each) => each.contactPoint === roadEnd.end))
    .flatMap((roadEnd) => readingAt(roadEnd, network))
    .filter((reading) => drivesIn(connection, reading))
}

function resolveDirect(connection: LinkedConnection, road: LinkedRoad, network: Network): ResolvedConnection {
  const incoming = network.road(connection.incomingRoad)
  if (!incoming) return UNKNOWN
  const atJunction = ({ ends }: LinkedRoad): LinkedRoadEnd[] =>
    ENDS.map((end) => ends[end]).filter((roadEnd) => resolveLink(roadEnd, network).target === connection.junction.id)
  const readingFor = (end: End): Reading | undefined => {
    const to = road.ends[end]
    const [from] = atJunction(incoming)
      .filter((roadEnd) => roadEnd !== to)
      .sort((a, b) => distanceBetween(a, to) - distanceBetween(b, to) || 0)
    return from && { from, to }
  }
  const readings = atJunction(road).flatMap(({ end }) => readingFor(end) ?? [])
  const touching = readings.filter(({ from, to }) => adjoin(from, to, network))
  const stated = (touching.length ? touching : readings).find(({ to }) => to.end === connection.contactPoint)
  return stated
    ? { stated, readings: [], sure: false }
    : { readings: touching.length ? touching : readings, sure: touching.length === 1 }
}
