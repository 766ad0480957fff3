import type { LinkedConnection } from '../../network/network'
import { resolveConnection } from '../../network/resolve/connection'
import { adjoin } from '../../network/resolve/fit'
import { partnerOf, resolveLink } from '../../network/resolve/road-link'
import { danglingIn } from './connection-dangling'
import { connectionReport, readingFixes, removeConnection } from './connection-report'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised, connectionName, endName } from './words'

const LINKAGE = { start: 'junctions.connection.start_along_linkage', end: 'junctions.connection.end_opposite_linkage' }

export const connectionMismatch: NetworkRule = {
  name: 'connection-mismatch',
  title: 'Connection disagrees with its road',
  help: "A connection's incoming road does not lie at the contact point of its connecting road, so vehicles enter at the wrong end or from the wrong arm. In a direct junction, the two roads must meet.",
  severity: 'error',
  asam: [LINKAGE.start, LINKAGE.end],
  connection(connection, scene) {
    const { stated, readings } = resolveConnection(connection, scene)
    if (!stated && !readings.length)
      return connection.junction.type === 'direct' ? strangers(connection, scene) : undefined
    const { incomingRoad, contactPoint, road } = connection
    const [best] = readings
    if (!best || road === undefined || danglingIn(connection, scene)) return undefined
    const near = contactPoint && best.to.road.ends[contactPoint]
    const there = near && partnerOf(near, scene)
    const says = `${capitalised(connectionName(connection))} leads from ${incomingRoad === undefined ? 'no road' : `road ${incomingRoad}`} into ${near ? endName(near) : `road ${road} with no contact point`}`
    const wrongEnd = best.from.road.id === incomingRoad
    const truth = wrongEnd
      ? `that traffic enters at its ${best.to.end}`
      : `its ${best.to.end} meets road ${best.from.road.id}`
    return {
      ...connectionReport(connection, scene, `${says}, but ${truth}.`, wrongEnd ? 'contactPoint' : 'incomingRoad'),
      variant: contactPoint ? undefined : 'no-contact-point',
      asam: there && there.road.id !== incomingRoad ? [LINKAGE[contactPoint]] : [],
      fixes: [...readingFixes(connection, scene), removeConnection(connection)],
    }
  },
}

/** A direct junction joins two roads that do not meet, although their own links are sound. */
function strangers(connection: LinkedConnection, scene: Scene): Report | undefined {
  const [from, to] = [scene.road(connection.incomingRoad), scene.road(connection.road)]
  if (!from?.sound || !to?.sound) return undefined
  const [ours, theirs] = [Object.values(from.ends), Object.values(to.ends)]
  if ([...ours, ...theirs].some((each) => resolveLink(each, scene).fault)) return undefined
  if (ours.some((a) => theirs.some((b) => adjoin(a, b, scene)))) return undefined
  const message = `${capitalised(connectionName(connection))} leads from road ${from.id} into road ${to.id}, which do not meet there.`
  return { ...connectionReport(connection, scene, message), asam: [], fixes: [removeConnection(connection)] }
}
