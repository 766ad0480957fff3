import { z } from 'zod'
import { Refusal } from '../../refusal'
import { children, detached, type XmlNode } from '../../xml/node'
import { defineAction, id } from '../action'
import { freeNumbers } from '../free-numbers'
import { reworkReferences } from '../references/references'
import { drop, put, rework } from '../tree'
import { junctionId } from './parameters'

/** These describe the extent of one junction, which has no more than one of each. */
const EXTENT = ['boundary', 'planView', 'elevationGrid', 'surface', 'objects']

export const mergeJunctions = defineAction({
  name: 'merge-junctions',
  help: 'Makes one junction of several. It takes over their roads, connections, priorities and controllers, and every reference follows.',
  parameters: {
    junction: junctionId,
    others: z.array(id).min(1).describe('The ids of the junctions that become part of it.'),
  },
  movesNothing: true,
  run(edit, { junction, others }) {
    if (new Set([junction, ...others]).size <= others.length) throw new Refusal('A junction is named twice.')
    const special = [junction, ...others].find((each) => edit.junction(each).type !== 'default')
    if (special !== undefined) throw new Refusal(`Junction ${special} is not a common junction.`)
    const blocks = others.map((each) => edit.block({ element: 'junction', id: each }))
    const parts = blocks.flatMap((block) => edit.tree(block).children.map(detached))
    const extent = parts.find(({ name }) => EXTENT.includes(name))
    if (extent) throw new Refusal(`The <${extent.name}> of a junction cannot be merged into another.`)

    const heir = edit.block({ element: 'junction', id: junction })
    rework(edit, heir, (root) => {
      const taken = children(root, 'connection').map(({ attrs }) => attrs.id ?? '')
      const freeId = freeNumbers(taken, 0)
      for (const part of parts) {
        if (part.name === 'connection') put(part, { id: freeId() })
        if (part.name !== 'controller' || !holds(root, part, 'id')) root.children.push(part)
      }
    })
    for (const block of blocks) {
      edit.remove(block)
      edit.pending.heirs.set(block.key, heir.key)
    }
    reworkReferences(edit, 'junction', others, ({ node, parent, attribute }) => {
      const repeats = node.name === 'junctionReference' && holds(parent, { ...node, attrs: { junction } }, 'junction')
      if (repeats) drop(parent, (each) => each === node)
      else put(node, { [attribute]: junction })
    })
  },
})

function holds(parent: XmlNode, { name, attrs }: XmlNode, attribute: string): boolean {
  return children(parent, name).some((each) => each.attrs[attribute] === attrs[attribute])
}
