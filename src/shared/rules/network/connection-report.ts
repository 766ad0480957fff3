// What the rules about a junction's connections have in common.
import type { ActionCall, Fix } from '../../finding'
import type { LinkedConnection } from '../../network/network'
import { resolveConnection, type Reading } from '../../network/resolve/connection'
import { step } from '../../xml/path'
import type { Report, Scene } from './rule'
import { connectionPlace, endName, linkPlace, pointsOf, roadsOf } from './words'

const MOST_READINGS = 4

export function connectionReport(
  connection: LinkedConnection,
  scene: Scene,
  message: string,
  attribute?: string,
): Report {
  const { junction } = connection
  const { stated, readings } = resolveConnection(connection, scene)
  const { from, to } = stated ?? readings[0] ?? {}
  const named = [connection.incomingRoad, connection.road].filter(
    (id) => id !== undefined && scene.has('road', id),
  ) as string[]
  return {
    message,
    place: connectionPlace(connection, attribute),
    related: to && linkPlace(to),
    points: pointsOf(to ?? scene.road(connection.road)?.ends[connection.contactPoint ?? 'start']),
    roads: [...new Set([...named, ...roadsOf(from, to)])],
    junction: junction.id,
  }
}

/** How an action names the connection. */
export function connectionTarget({
  junction,
  index,
}: LinkedConnection): Pick<ActionCall<'remove-element'>, 'in' | 'path'> {
  return { in: { element: 'junction', id: junction.id }, path: step('connection', index) }
}

/** One fix for each thing that a faulty connection may have meant. */
export function readingFixes(connection: LinkedConnection, scene: Scene): Fix[] {
  const { readings, sure } = resolveConnection(connection, scene)
  const isListed = ({ to }: Reading): boolean =>
    connection.junction.type !== 'direct' &&
    scene
      .connectionsInto(to.road.id)
      .some((each) => resolveConnection(each, scene).stated?.to === to && sameLanes(each, connection))
  // Mended, it would only repeat another.
  if (readings[0] && isListed(readings[0])) return []
  return readings.slice(0, MOST_READINGS).map(({ from, to }, i) => {
    const values = { incomingRoad: from.road.id, [connection.attribute]: to.road.id, contactPoint: to.end }
    return {
      title: `Lead from road ${from.road.id} into ${endName(to)}`,
      safe: sure && !i,
      actions: [{ action: 'set-attributes', ...connectionTarget(connection), values }],
    }
  })
}

function sameLanes(a: LinkedConnection, b: LinkedConnection): boolean {
  return b.laneLinks.every(({ from, to }) => a.laneLinks.some((each) => each.from === from && each.to === to))
}

/** Whether two connections say the same, apart from their ids. */
export function isSameConnection(a: LinkedConnection, b: LinkedConnection): boolean {
  const [first, second] = [a, b].map(({ incomingRoad, road, contactPoint, attribute, virtual, laneLinks }) =>
    JSON.stringify([incomingRoad, road, contactPoint, attribute, virtual, laneLinks]),
  )
  return first === second
}

export function removeConnection(connection: LinkedConnection): Fix {
  return {
    title: 'Remove the connection',
    safe: false,
    actions: [{ action: 'remove-element', ...connectionTarget(connection) }],
  }
}
