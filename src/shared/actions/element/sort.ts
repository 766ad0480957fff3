import { childOrder } from '../../catalogue'
import { Refusal } from '../../refusal'
import { toNumber, type XmlNode } from '../../xml/node'
import { trailAt } from '../../xml/path'
import { defineAction, target, xmlName } from '../action'
import type { Draft } from '../draft'
import { elementsIn, targets } from './elements-at'

/** Sorts the chosen children among their own places, and leaves the others where they are. */
function sortAmong(
  draft: Draft,
  parent: XmlNode,
  chosen: (node: XmlNode) => boolean,
  compare: (a: XmlNode, b: XmlNode) => number,
): void {
  const node = draft.of(parent)
  const sorted = node.children.filter(chosen).sort(compare)
  let next = 0
  node.children = node.children.map((each) => (chosen(each) ? sorted[next++]! : each))
}

export const sortRecords = defineAction({
  name: 'sort-records',
  help: 'Sorts the children called `name` by their s or sOffset, and shapes then by t. Lanes are sorted by descending id.',
  parameters: { ...target, name: xmlName.describe('The name of the children to sort.') },
  run(edit, { name, ...where }) {
    const keyOf = ({ attrs }: XmlNode): number => {
      const key = name === 'lane' ? -toNumber(attrs.id) : toNumber(attrs.s ?? attrs.sOffset)
      if (Number.isNaN(key)) throw new Refusal(`A <${name}> has a missing or wrong value. Mend that first.`)
      return key
    }
    const across = (a: XmlNode, b: XmlNode): number =>
      (name === 'shape' && toNumber(a.attrs.t) - toNumber(b.attrs.t)) || 0
    edit.changeElement(where, (draft, parent) =>
      sortAmong(
        draft,
        parent,
        (each) => each.name === name,
        (a, b) => keyOf(a) - keyOf(b) || across(a, b),
      ),
    )
  },
})

export const sortElements = defineAction({
  name: 'sort-elements',
  help: "Puts the children of each element into the schema's order. Those of one kind keep theirs.",
  parameters: targets,
  run(edit, { in: block, paths }) {
    edit.change(block, (draft, root) => {
      for (const parent of elementsIn(root, paths)) {
        const order = childOrder(
          trailAt(root, parent.start).map(({ name }) => name),
          edit.revision,
        )
        sortAmong(
          draft,
          parent,
          ({ name }) => order.includes(name),
          (a, b) => order.indexOf(a.name) - order.indexOf(b.name),
        )
      }
    })
  },
})
