import { z } from 'zod'
import { Refusal } from '../../refusal'
import { detached } from '../../xml/node'
import { parseElement } from '../../xml/parse'
import { defineAction } from '../action'

export const addTopLevel = defineAction({
  name: 'add-top-level',
  help: 'Adds a road, junction or other top-level element, given as XML, after the last of its kind.',
  parameters: { xml: z.string().describe('One element.') },
  run(edit, { xml }) {
    const { root, fault } = parseElement(xml)
    if (!root) throw new Refusal(`"xml" is not one well-formed element: ${fault.message}`)
    const { id } = root.attrs
    if (id !== undefined && edit.has(root.name, id)) throw new Refusal(`There is already a ${root.name} ${id}.`)
    edit.add(detached(root))
  },
})
