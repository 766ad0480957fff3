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
  connection(listing, scene) {
    const { road, attribute } = listing.connection
    const direct = listing.junction.type === 'direct'
    const wanted = direct ? 'linkedRoad' : 'connectingRoad'
    if (road === undefined || attribute === wanted) return undefined
    const message = `${capitalised(connectionName(listing))} has a ${attribute}, but a ${direct ? 'direct' : 'common'} junction takes a ${wanted}.`
    const found = scene.road(road)
    const safe = !!found && found.junction === (direct ? undefined : listing.junction.id)
    const actions: ActionCall[] = [
      { action: 'set-attributes', ...connectionTarget(listing), values: { [attribute]: null, [wanted]: road } },
    ]
    return {
      ...connectionReport(listing, scene, message, attribute),
      asam: [direct ? DIRECT : COMMON],
      fixes: [{ title: `Make it a ${wanted}`, safe, actions }],
    }
  },
}
