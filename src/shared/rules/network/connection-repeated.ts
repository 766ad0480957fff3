import { ASAM } from './asam'
import { connectionReport, isSameConnection, removeConnection } from './connection-report'
import type { NetworkRule } from './rule'
import { capitalised, connectionName, connectionPlace } from './words'

const ONE_CONNECTION = 'junctions.connection.one_connection_element'

export const connectionRepeated: NetworkRule = {
  name: 'connection-repeated',
  title: 'Connecting road listed twice',
  help: 'OpenDRIVE 1.7 allows one connection for each connecting road, and later revisions one for each pair of incoming and connecting road.',
  severity: 'warning',
  asam: [ONE_CONNECTION, ASAM.oneLink],
  connection(connection, scene) {
    const { revision } = scene
    const { road, incomingRoad, attribute, index } = connection
    if (revision < 7 || road === undefined || attribute !== 'connectingRoad') return undefined
    const first = scene
      .connectionsInto(road)
      .find((each) => each.key === connection.key && (revision === 7 || each.incomingRoad === incomingRoad))!
    if (first.index === index) return undefined
    const what = revision === 7 ? `into road ${road}` : `from road ${incomingRoad} into road ${road}`
    const message = `${capitalised(connectionName(connection))} leads ${what}, as connection ${first.id} does. OpenDRIVE 1.${revision} allows one.`
    return {
      ...connectionReport(connection, scene, message, attribute),
      related: connectionPlace(first, attribute),
      asam: [revision === 7 ? ONE_CONNECTION : ASAM.oneLink],
      fixes: isSameConnection(first, connection) ? [removeConnection(connection)] : [],
    }
  },
}
