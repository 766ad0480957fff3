// What had another name before 1.4.
import { Refusal } from '../../refusal'
import { toNumber, type XmlNode } from '../../xml/node'
import type { Rewrite, Visitor } from './rewrite'

const renameElement =
  (name: string): Visitor =>
  (node) =>
    void (node.name = name)

function renameAttributes({ attrs }: XmlNode, names: Record<string, string>): void {
  for (const [old, name] of Object.entries(names)) {
    if (attrs[old] === undefined || attrs[name] !== undefined) continue
    attrs[name] = attrs[old]
    delete attrs[old]
  }
}

export const oldNames: Rewrite = {
  visitors: () => ({
    laneValidity: renameElement('validity'),
    Validity: renameElement('validity'),
    cornerRelative: renameElement('cornerLocal'),
    controller: (node) => renameAttributes(node, { ID: 'id' }),
    control: (node) => renameAttributes(node, { signalID: 'signalId' }),
    material: (node) => renameAttributes(node, { materialCode: 'surface' }),
    height: (node) => renameAttributes(node, { heightInner: 'inner', heightOuter: 'outer' }),
    lane({ attrs: { id, type } }, { where, terms }) {
      if (terms.from < 2 && toNumber(id) && toNumber(type) >= 0)
        throw new Refusal(
          `Lane ${id} of ${where} has the type ${type}. Later revisions name their lane types, and the schema of 1.1 does not say what its numbers mean.`,
        )
    },
  }),
}
