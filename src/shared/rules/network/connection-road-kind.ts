import type { ActionCall } from '../../finding'
import { connectionReport, connectionTarget } from './connection-report'
import type { NetworkRule } from './rule'
import { capitalised, connectionName } from './words'

const DIRECT = 'junctions.type_direct_no_conn_road'
const COMMON = 'junctions.type_default_no_linked_road'

export const connectionRoadKind: NetworkRule = {
  name: 'connection-road-kind',
  title: 'connectingRoad and linkedRoad mixed up',
  help: "A direct junction's connections name a linkedRoad, and all others a connectingRoad. Simulators read only the one that the junction's type calls for.",
  severity: 'error',
  asam: [DIRECT, COMMON],
  connection(connection, scene) {
    const { road, attribute } = connection
    const direct = connection.junction.type === 'direct'
    const wanted = direct ? 'linkedRoad' : 'connectingRoad'
    if (road === undefined || attribute === wanted) return undefined
    const message = `${capitalised(connectionName(connection))} has a ${attribute}, but a ${direct ? 'direct' : 'common'} junction takes a ${wanted}.`
    const found = scene.road(road)
    const safe = !!found && found.junction === (direct ? undefined : connection.junction.id)
    const actions: ActionCall[] = [
      { action: 'set-attributes', ...connectionTarget(connection), values: { [attribute]: null, [wanted]: road } },
    ]
    return {
      ...connectionReport(connection, scene, message, attribute),
      asam: [direct ? DIRECT : COMMON],
      fixes: [{ title: `Make it a ${wanted}`, safe, actions }],
    }
  },
}
