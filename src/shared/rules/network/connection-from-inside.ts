import { connectionReport, removeConnection } from './connection-report'
import { parentJunction } from '../../network/resolve/parent-junction'
import type { NetworkRule } from './rule'
import { capitalised, connectionName } from './words'

export const connectionFromInside: NetworkRule = {
  name: 'connection-from-inside',
  title: 'Incoming road inside a junction',
  help: "A connection's incoming road is itself a connecting road. The standard wants an ordinary road before every junction.",
  severity: 'warning',
  asam: ['junctions.connection.connect_road_no_incoming_road'],
  connection(connection, scene) {
    const incoming = scene.road(connection.incomingRoad)
    const parent = incoming && parentJunction(incoming, scene)
    if (parent === undefined || !scene.has('junction', parent)) return undefined
    const message = `${capitalised(connectionName(connection))} comes from road ${incoming!.id}, which lies inside junction ${parent}.`
    return { ...connectionReport(connection, scene, message, 'incomingRoad'), fixes: [removeConnection(connection)] }
  },
}
