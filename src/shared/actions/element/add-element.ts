import { z } from 'zod'
import { Refusal } from '../../refusal'
import { children, detached } from '../../xml/node'
import { parseElement } from '../../xml/parse'
import { defineAction, index, target } from '../action'

export const addElement = defineAction({
  name: 'add-element',
  help: 'Adds an element, given as XML, inside another, in schema order: last of its kind, or at `index` among them.',
  parameters: {
    ...target,
    xml: z.string().describe('One element, as XML.'),
    index: index.optional().describe('Its place among those of its kind, from 0.'),
  },
  run(edit, { xml, index, ...where }) {
    const { root, fault } = parseElement(xml)
    if (!root) throw new Refusal(`"xml" is not one well-formed element: ${fault.message}`)
    edit.changeElement(where, (draft, parent) =>
      draft.add(parent, detached(root), children(parent, root.name)[index ?? -1]),
    )
  },
})
