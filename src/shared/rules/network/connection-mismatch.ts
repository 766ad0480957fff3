import { danglingIn } from './connection-dangling'
import { connectionReport, readingFixes, removeConnection } from './connection-report'
import { partnerOf } from '../../network/resolve/road-link'
import { resolveConnection } from '../../network/resolve/connection'
import type { NetworkRule } from './rule'
import { capitalised, connectionName, endName } from './words'

const LINKAGE = { start: 'junctions.connection.start_along_linkage', end: 'junctions.connection.end_opposite_linkage' }

export const connectionMismatch: NetworkRule = {
  name: 'connection-mismatch',
  title: 'Connection disagrees with its road',
  help: "A connection's incoming road does not lie at the contact point of its connecting road, so vehicles enter at the wrong end or from the wrong arm.",
  severity: 'error',
  asam: [LINKAGE.start, LINKAGE.end],
  connection(connection, scene) {
    const { readings } = resolveConnection(connection, scene)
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
      asam: there && there.road.id !== incomingRoad ? [LINKAGE[contactPoint]] : [],
      fixes: [...readingFixes(connection, scene), removeConnection(connection)],
    }
  },
}
