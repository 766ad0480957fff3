import type { Listing } from '../../network/network'
import { ASAM } from './asam'
import { connectionReport, readingFixes, removeConnection } from './connection-report'
import type { NetworkRule, Scene } from './rule'
import { capitalised, connectionName } from './words'

export const connectionDangling: NetworkRule = {
  name: 'connection-dangling',
  title: 'Connection to no road',
  help: "A junction's connection names an incoming or connecting road that does not exist.",
  severity: 'error',
  asam: [ASAM.defined],
  connection(listing, scene) {
    const [attribute, id] = danglingIn(listing, scene) ?? []
    if (!attribute) return undefined
    const message = `${capitalised(connectionName(listing))} names ${id ? `road ${id}, which does not exist,` : 'no road'} as its ${attribute}.`
    return {
      ...connectionReport(listing, scene, message, attribute),
      fixes: [...readingFixes(listing, scene), removeConnection(listing)],
    }
  },
}

export function danglingIn(
  { junction, connection }: Listing,
  scene: Scene,
): [attribute: string, id: string] | undefined {
  const { road, incomingRoad, attribute, virtual } = connection
  const lacks = (id: string | undefined): id is string =>
    id !== undefined && !scene.has('road', id) && !(id === '-1' && (virtual || junction.type === 'virtual'))
  if (lacks(road)) return [attribute, road]
  return lacks(incomingRoad) ? ['incomingRoad', incomingRoad] : undefined
}
