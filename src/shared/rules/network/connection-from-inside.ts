import { connectionReport, removeConnection } from './connection-report'
import { homeOf } from './home'
import type { NetworkRule } from './rule'
import { capitalised, connectionName } from './words'

export const connectionFromInside: NetworkRule = {
  name: 'connection-from-inside',
  title: 'Incoming road inside a junction',
  help: "A connection's incoming road is itself a connecting road. The standard wants an ordinary road before every junction.",
  severity: 'warning',
  asam: ['junctions.connection.connect_road_no_incoming_road'],
  connection(listing, scene) {
    const incoming = scene.road(listing.connection.incomingRoad)
    const home = incoming && homeOf(incoming, scene)
    if (home === undefined || !scene.has('junction', home)) return undefined
    const message = `${capitalised(connectionName(listing))} comes from road ${incoming!.id}, which lies inside junction ${home}.`
    return { ...connectionReport(listing, scene, message, 'incomingRoad'), fixes: [removeConnection(listing)] }
  },
}
