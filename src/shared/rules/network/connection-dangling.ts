import type { LinkedConnection } from '../../network/network'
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
  connection(connection, scene) {
    const [attribute, id] = danglingIn(connection, scene) ?? []
    if (!attribute) return undefined
    const message = `${capitalised(connectionName(connection))} names ${id ? `road ${id}, which does not exist,` : 'no road'} as its ${attribute}.`
    return {
      ...connectionReport(connection, scene, message, attribute),
      fixes: [...readingFixes(connection, scene), removeConnection(connection)],
    }
  },
}

export function danglingIn(
  { junction, road, incomingRoad, attribute, virtual }: LinkedConnection,
  scene: Scene,
): [attribute: string, id: string] | undefined {
  const lacks = (id: string | undefined): id is string =>
    id !== undefined && !scene.has('road', id) && !(id === '-1' && (virtual || junction.type === 'virtual'))
  if (lacks(road)) return [attribute, road]
  return lacks(incomingRoad) ? ['incomingRoad', incomingRoad] : undefined
}
