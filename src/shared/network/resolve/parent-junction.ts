import { ENDS } from '../../model/end'
import type { LinkedRoad, LinkedConnection, Network } from '../network'

/** The junction that a road lies in: the one that it names, unless its connections and its arms agree on another. */
export function parentJunction(road: LinkedRoad, network: Network): string | undefined {
  const connections = network.connectionsInto(road.id)
  if (!connections.length) return road.junction
  for (let i = 0; i < connections.length; i++) if (connections[i]!.junction.id === road.junction) return road.junction
  return agreedJunction(road, connections, network)
}

function agreedJunction(
  road: LinkedRoad,
  connections: readonly LinkedConnection[],
  network: Network,
): string | undefined {
  const parents = new Set(
    connections.filter(({ junction }) => junction.type !== 'direct').map(({ junction }) => junction.id),
  )
  const [parent] = parents
  return parents.size === 1 && ENDS.every((end) => reaches(road, end, parent!, network)) ? parent : road.junction
}

function reaches(road: LinkedRoad, end: 'start' | 'end', junction: string, network: Network): boolean {
  const { link } = road.ends[end]
  const arm =
    link?.elementType === 'road' && link.contactPoint
      ? network.road(link.elementId)?.ends[link.contactPoint]
      : undefined
  return arm?.link?.elementType === 'junction' && arm.link.elementId === junction
}
