import { resolveConnection } from '../../network/resolve/connection'
import { adjoin } from '../../network/resolve/fit'
import { resolveLink } from '../../network/resolve/road-link'
import { connectionReport, removeConnection } from './connection-report'
import { targetName } from './road-link-report'
import type { NetworkRule } from './rule'
import { capitalised, connectionName, endName } from './words'

export const directLinkElsewhere: NetworkRule = {
  name: 'direct-link-elsewhere',
  title: 'A direct junction joins an end that names another',
  help: 'A connection of a direct junction joins two road ends that meet, but one of them is linked to another road or junction that lies there too. An end has one link, so no traffic takes the connection.',
  severity: 'error',
  asam: [],
  connection(connection, scene) {
    const { junction } = connection
    if (junction.type !== 'direct') return undefined
    const { stated, readings } = resolveConnection(connection, scene)
    const [from, to] = [scene.road(connection.incomingRoad), scene.road(connection.road)]
    if (stated || readings.length || !from || !to) return undefined
    const [ends = []] = Object.values(to.ends).flatMap((a) =>
      Object.values(from.ends).flatMap((b) => (a !== b && adjoin(a, b, scene) ? [[a, b]] : [])),
    )
    // A link that can only have meant this junction is reported on its road.
    if (ends.some((each) => resolveLink(each, scene).fault)) return undefined
    const roadEnd = ends.find((each) => (resolveLink(each, scene).target ?? junction.id) !== junction.id)
    if (!roadEnd) return undefined
    const target = resolveLink(roadEnd, scene).target!
    const message = `${capitalised(connectionName(connection))} joins ${endName(roadEnd)}, which is linked to ${targetName(target)}.`
    return {
      ...connectionReport(connection, scene, message),
      variant: typeof target === 'string' && roadEnd.road === to ? 'junction' : undefined,
      fixes: [removeConnection(connection)],
    }
  },
}
