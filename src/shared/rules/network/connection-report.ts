// What the rules about a junction's connections have in common.
import type { ActionCall, Fix } from '../../finding'
import type { Listing } from '../../network/network'
import { step } from '../../xml/path'
import { passageOf, type Reading } from './passage'
import type { Report, Scene } from './rule'
import { connectionPlace, linkPlace, pointsOf, roadsOf, tipName } from './words'

const MOST_READINGS = 4

export function connectionReport(listing: Listing, scene: Scene, message: string, attribute?: string): Report {
  const { junction, connection } = listing
  const { stated, readings } = passageOf(listing, scene)
  const { from, to } = stated ?? readings[0] ?? {}
  const named = [connection.incomingRoad, connection.road].filter(
    (id) => id !== undefined && scene.has('road', id),
  ) as string[]
  return {
    message,
    place: connectionPlace(listing, attribute),
    related: to && linkPlace(to),
    points: pointsOf(to ?? scene.road(connection.road)?.tips[connection.contactPoint ?? 'start']),
    roads: [...new Set([...named, ...roadsOf(from, to)])],
    junction: junction.id,
  }
}

/** How an action names the connection. */
export function connectionTarget({ junction, connection }: Listing): Pick<ActionCall<'remove-element'>, 'in' | 'path'> {
  return { in: { element: 'junction', id: junction.id }, path: step('connection', connection.index) }
}

/** One fix for each thing that a faulty connection may have meant. */
export function readingFixes(listing: Listing, scene: Scene): Fix[] {
  const { readings, sure } = passageOf(listing, scene)
  const isListed = ({ to }: Reading): boolean =>
    listing.junction.type !== 'direct' &&
    scene
      .connectionsInto(to.road.id)
      .some((each) => passageOf(each, scene).stated?.to === to && sameLanes(each, listing))
  // Mended, it would only repeat another.
  if (readings[0] && isListed(readings[0])) return []
  return readings.slice(0, MOST_READINGS).map(({ from, to }, i) => {
    const values = { incomingRoad: from.road.id, [listing.connection.attribute]: to.road.id, contactPoint: to.end }
    return {
      title: `Lead from road ${from.road.id} into ${tipName(to)}`,
      safe: sure && !i,
      actions: [{ action: 'set-attributes', ...connectionTarget(listing), values }],
    }
  })
}

function sameLanes(a: Listing, b: Listing): boolean {
  return b.connection.laneLinks.every(({ from, to }) =>
    a.connection.laneLinks.some((each) => each.from === from && each.to === to),
  )
}

/** But for its id. */
export function isSameConnection(a: Listing, b: Listing): boolean {
  const [first, second] = [a, b].map(({ connection }) => JSON.stringify({ ...connection, id: 0, index: 0 }))
  return first === second
}

export function removeConnection(listing: Listing): Fix {
  return {
    title: 'Remove the connection',
    safe: false,
    actions: [{ action: 'remove-element', ...connectionTarget(listing) }],
  }
}
