import { connectionReport, readingFixes, removeConnection } from './connection-report'
import { passageOf } from './passage'
import type { NetworkRule } from './rule'
import { capitalised, connectionName } from './words'

export const connectionIncomplete: NetworkRule = {
  name: 'connection-incomplete',
  title: 'Connection that names no road',
  help: 'A connection does not say which road it leads into, or which it comes from, so no traffic can take it. The schemas of most revisions let that pass. Only a virtual junction may leave out the incoming road.',
  severity: 'error',
  asam: [],
  connection(listing, scene) {
    const { junction, connection } = listing
    if (connection.virtual) return undefined
    // Where the connecting road shows which arm is meant, connection-mismatch says so.
    const lacksIncoming =
      connection.incomingRoad === undefined &&
      junction.type !== 'virtual' &&
      (connection.road === undefined || !passageOf(listing, scene).readings.length)
    const lacking = [
      ...(lacksIncoming ? ['incomingRoad'] : []),
      ...(connection.road === undefined ? [connection.attribute] : []),
    ]
    if (!lacking.length) return undefined
    const message = `${capitalised(connectionName(listing))} has no ${lacking.join(' and no ')}, so no traffic can take it.`
    return {
      ...connectionReport(listing, scene, message),
      fixes: [...readingFixes(listing, scene), removeConnection(listing)],
    }
  },
}
