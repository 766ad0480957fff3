import { toNumber, type XmlNode } from '../../../xml/node'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { NOT_IN_CENTRE, SCHEMA } from '../schema/violations'
import { layersOf } from '../sides'
import { fix } from '../subject'

const CENTRE_WIDTH = 'road.lane.center_lane_no_width'

const isWidth = ({ name }: XmlNode): boolean => name === 'width' || name === 'border'
const isZero = (node: XmlNode): boolean =>
  isWidth(node) && ['a', 'b', 'c', 'd'].every((name) => toNumber(node.attrs[name]) === 0)

export const centreLane: BlockRule = {
  name: 'centre-lane',
  title: 'The centre lane is given a surface',
  help: 'Lane 0 is only a line. It has no width, and so no height, material, speed or access. For a median, add a lane of that type.',
  severity: 'warning',
  asam: [CENTRE_WIDTH, SCHEMA],
  check(subject, report) {
    const found = new Set<XmlNode>()
    for (const { sections } of layersOf(subject.road))
      for (const { center } of sections)
        for (const node of center?.node.children ?? []) if (NOT_IN_CENTRE.has(node.name)) found.add(node)
    if (!found.size) return
    const nodes = [...found]
    const node = nodes.find(isWidth) ?? nodes[0]!
    const refused = subject.violations.some((each) => found.has(each.node))
    // The schemas of 1.6 and 1.7 take a width of 0, so removing it would be tidying.
    report({
      message: `The centre lane of ${subject.name} has <${node.name}>, although it is only a line.${andMore(nodes.length)}`,
      node,
      asam: [...(isWidth(node) ? [CENTRE_WIDTH] : []), ...(refused ? [SCHEMA] : [])],
      fixes: [fix('Remove it from the centre lane', refused && nodes.every(isZero), subject.remove(...nodes))],
    })
  },
}
