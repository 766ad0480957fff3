import { linkedJunction } from '../../model/road'
import { connectionReport } from './connection-report'
import type { NetworkRule } from './rule'
import { capitalised, connectionName, endName } from './words'

export const directLinkElsewhere: NetworkRule = {
  name: 'direct-link-elsewhere',
  title: 'A direct junction leads to an end that names another',
  help: 'A connection of a direct junction leads into a road whose end there is linked to another junction. esmini means to log that, and throws in doing so.',
  severity: 'error',
  asam: [],
  onlyForTargets: true,
  connection(connection, scene) {
    const { junction, road, contactPoint } = connection
    const roadEnd = junction.type === 'direct' && contactPoint ? scene.road(road)?.ends[contactPoint] : undefined
    const other = linkedJunction(roadEnd?.link)
    if (other === undefined || other === junction.id) return undefined
    const message = `${capitalised(connectionName(connection))} leads into ${endName(roadEnd!)}, which is linked to junction ${other}.`
    return {
      ...connectionReport(connection, scene, message),
      fixes: [
        {
          title: 'Make it a common junction',
          safe: true,
          actions: [{ action: 'make-junction-common', junction: junction.id }],
        },
      ],
    }
  },
}
