import { refOf } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import { asideFix } from '../targets/foretell'
import { ASAM } from './asam'
import { namedIn } from './idle-signal'
import type { NetworkRule, Report } from './rule'
import { capitalised } from './words'

export const referenceDangling: NetworkRule = {
  name: 'reference-dangling',
  title: 'Reference to nothing',
  help: 'A controller, signal reference, priority, junction group or the like names an element that the map does not have.',
  severity: 'warning',
  asam: [ASAM.defined],
  block: ({ key, block, names, road, junction }, scene) =>
    names.used
      .filter(({ kind, id }) => !scene.has(kind, id) && !scene.mayHide(id))
      .map(({ kind, id, path, attribute }): Report => {
        const element = /([^/[]+)(\[\d+\])?$/.exec(path)?.[1]
        const owner = `${block.name} ${block.id ?? ''}`.trim()
        const actions: ActionCall[] = [{ action: 'remove-element', in: refOf(scene.doc, block), path }]
        const isInUse = element === 'control' && namedIn('junction', 'controller', block.id, scene).length > 0
        return {
          message: `${element ? `In ${owner}, <${element}>` : capitalised(owner)} names ${kind} ${id}, which does not exist.`,
          place: { key, path, attribute },
          roads: road ? [road.id] : [],
          junction: junction?.id,
          variant: isInUse ? 'control-in-use' : element,
          workaround: element ? asideFix(`<${element}>`, refOf(scene.doc, block), path) : undefined,
          fixes: element ? [{ title: `Remove the <${element}>`, safe: false, actions }] : [],
        }
      }),
}
