import type { LinkedConnection } from '../../network/network'
import { asideFix } from '../targets/foretell'
import { ASAM } from './asam'
import { connectionReport, connectionTarget, readingFixes, removeConnection } from './connection-report'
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
    const readings = readingFixes(connection, scene)
    const { in: junction, path } = connectionTarget(connection)
    return {
      ...connectionReport(connection, scene, message, attribute),
      variant: attribute,
      workaround: readings.length ? undefined : asideFix('connection', junction, path!),
      fixes: [...readings, removeConnection(connection)],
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
