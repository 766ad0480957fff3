import { child, children, type XmlNode } from '../../../xml/node'
import { counted } from '../../words'
import type { BlockRule } from '../rule'
import { SCHEMA } from '../schema/violations'
import { placedIn } from '../placed'

const ON_ROAD = 'road.corner_road.element_min_amount'
const LOCAL = 'road.corner_local.element_min_amount'

export const outlineCorners: BlockRule = {
  name: 'outline-corners',
  title: 'An outline with too few corners',
  help: 'An outline needs at least two corners to have any extent.',
  severity: 'warning',
  asam: [ON_ROAD, LOCAL, SCHEMA],
  needs: 'roadside',
  check(subject, report) {
    const outlinesOf = (node: XmlNode): XmlNode[] => [
      ...children(node, 'outline'),
      ...children(child(node, 'outlines'), 'outline'),
    ]
    for (const node of placedIn(subject, 'objects').flatMap(outlinesOf)) {
      const corners = node.children.filter(({ name }) => name === 'cornerRoad' || name === 'cornerLocal')
      if (corners.length > 1 || child(node, 'curveLocal')) continue
      const refused = subject.violations.some((each) => each.node === node && each.kind === 'missing-element')
      report({
        message: `${subject.describe(node)} has ${counted(corners.length, 'corner')}, and needs at least two.`,
        node,
        asam: [corners[0]?.name === 'cornerLocal' ? LOCAL : ON_ROAD, ...(refused ? [SCHEMA] : [])],
      })
    }
  },
}
