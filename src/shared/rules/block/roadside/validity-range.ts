import { children, toNumber, type XmlNode } from '../../../xml/node'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { placedIn } from '../placed'

export const validityRange: BlockRule = {
  name: 'validity-range',
  title: 'A range of lanes runs backwards',
  help: 'A validity covers the lanes from `fromLane` up to `toLane`, so on the right it runs from -2 to -1. Backwards, it covers none in some simulators.',
  severity: 'warning',
  asam: ['road.object.validty.from_lower_equal_to'],
  needs: 'roadside',
  check(subject, report) {
    const nodes = [...placedIn(subject, 'objects'), ...placedIn(subject, 'signals')]
      .flatMap((node) => children(node, 'validity'))
      .filter(({ attrs }) => toNumber(attrs.fromLane) > toNumber(attrs.toLane))
    if (!nodes[0]) return
    const { fromLane, toLane } = nodes[0].attrs
    const swapped = nodes.map((node): [XmlNode, XmlNode['attrs']] => [
      node,
      { fromLane: node.attrs.toLane, toLane: node.attrs.fromLane },
    ])
    report({
      message: `${subject.describe(nodes[0])} runs from lane ${toNumber(fromLane)} down to lane ${toNumber(toLane)}.${andMore(nodes.length)}`,
      node: nodes[0],
      attribute: 'fromLane',
      fixes: [fix('Swap fromLane and toLane', true, subject.setEach(swapped))],
    })
  },
}
