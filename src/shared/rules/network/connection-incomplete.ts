import { connectionReport, readingFixes, removeConnection } from './connection-report'
import { resolveConnection } from '../../network/resolve/connection'
import type { NetworkRule } from './rule'
import { capitalised, connectionName } from './words'

export const connectionIncomplete: NetworkRule = {
  name: 'connection-incomplete',
  title: 'Connection that names no road',
  help: 'A connection does not say which road it leads into, or which it comes from, so no traffic can take it. The schemas of most revisions let that pass. Only a virtual junction may leave out the incoming road.',
  severity: 'error',
  asam: [],
  connection(connection, scene) {
    const { junction } = connection
    if (connection.virtual || (connection.incomingRoad !== undefined && connection.road !== undefined)) return undefined
    // Where the connecting road shows which arm is meant, connection-mismatch says so.
    const lacksIncoming =
      connection.incomingRoad === undefined &&
      junction.type !== 'virtual' &&
      (connection.road === undefined || !resolveConnection(connection, scene).readings.length)
    const lacking = [
      ...(lacksIncoming ? ['incomingRoad'] : []),
      ...(connection.road === undefined ? [connection.attribute] : []),
    ]
    if (!lacking.length) return undefined
    const message = `${capitalised(connectionName(connection))} has no ${lacking.join(' and no ')}, so no traffic can take it.`
    return {
      ...connectionReport(connection, scene, message),
      fixes: [...readingFixes(connection, scene), removeConnection(connection)],
    }
  },
}
