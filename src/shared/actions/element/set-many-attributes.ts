import { z } from 'zod'
import { attributeValue, blockRef, defineAction, xmlName } from '../action'
import { elementIn } from './elements-at'

export const setManyAttributes = defineAction({
  name: 'set-many-attributes',
  help: 'As set-attributes, for several elements of one top-level element at once.',
  parameters: {
    in: blockRef,
    changes: z.array(z.strictObject({ path: z.string(), values: z.record(xmlName, attributeValue.nullable()) })),
  },
  run(edit, { in: block, changes }) {
    edit.change(block, (draft, root) => {
      for (const { path, values } of changes) {
        const entries = Object.entries(values).map(([name, value]) => [name, value ?? undefined])
        draft.set(elementIn(root, path), Object.fromEntries(entries))
      }
    })
  },
})
