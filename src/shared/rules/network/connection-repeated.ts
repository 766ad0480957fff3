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
  connection(listing, scene) {
    const { revision } = scene
    const { road, incomingRoad, attribute, index } = listing.connection
    if (revision < 7 || road === undefined || attribute !== 'connectingRoad') return undefined
    const first = scene
      .connectionsInto(road)
      .find(
        ({ key, connection }) => key === listing.key && (revision === 7 || connection.incomingRoad === incomingRoad),
      )!
    if (first.connection.index === index) return undefined
    const what = revision === 7 ? `into road ${road}` : `from road ${incomingRoad} into road ${road}`
    const message = `${capitalised(connectionName(listing))} leads ${what}, as connection ${first.connection.id} does. OpenDRIVE 1.${revision} allows one.`
    return {
      ...connectionReport(listing, scene, message, attribute),
      related: connectionPlace(first, attribute),
      asam: [revision === 7 ? ONE_CONNECTION : ASAM.oneLink],
      fixes: isSameConnection(first, listing) ? [removeConnection(listing)] : [],
    }
  },
}
