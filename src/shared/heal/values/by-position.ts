// Values that follow from where an element stands among its like: the id of a lane, an outline or a corner, and the s of
// the first lane section.
import { freeNumbers } from '../../actions/free-numbers'
import { walk } from '../../actions/tree'
import { children, toNumber, type AttributeValues, type XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

/** For each kind of element: the attribute, and its value for those that lack it among one parent's. */
const KINDS = new Map<string, [string, (nodes: XmlNode[], parent: XmlNode) => (number | string | undefined)[]]>([
  ['lane', ['id', laneIds]],
  ['laneSection', ['s', () => [0]]],
  ['outline', ['id', freeIds]],
  ['cornerLocal', ['id', freeIds]],
  ['cornerRoad', ['id', freeIds]],
])

export const byPosition: Remedy = {
  name: 'position',
  stage: 'values',
  rules: ['missing-value', 'bad-value'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      for (const error of errors) {
        const { name } = nodeAt(subject.root, error.place.path)!
        const [attribute, valuesOf] = KINDS.get(name) ?? []
        if (!attribute || !valuesOf) continue
        const changes: [XmlNode, AttributeValues][] = []
        walk(subject.root, (parent) => {
          const nodes = children(parent, name)
          valuesOf(nodes, parent).forEach((value, i) => {
            const lacks = nodes[i] && Number.isNaN(toNumber(nodes[i].attrs[attribute]))
            if (lacks && value !== undefined) changes.push([nodes[i]!, { [attribute]: value }])
          })
        })
        if (!changes.length) continue
        yield {
          cause: `${subject.name} ${name}`,
          title: `Give each <${name}> of ${subject.name} its ${attribute}`,
          reason: 'It follows from where the element stands among the others.',
          mends: [error],
          actions: [subject.setEach(changes)],
        }
      }
    }
  },
}

/** Files list a side from left to right or, less often, the other way round. The ids that are there tell which. */
function laneIds(lanes: XmlNode[], { name: side }: XmlNode): number[] {
  const { length } = lanes
  const usual = lanes.map((_, i) => (side === 'left' ? length - i : side === 'right' ? -1 - i : 0))
  const agrees = (ids: number[]): boolean =>
    lanes.every(({ attrs }, i) => [NaN, ids[i]].some((id) => Object.is(id, toNumber(attrs.id))))
  return [usual, usual.toReversed()].find(agrees) ?? []
}

function freeIds(nodes: XmlNode[]): (string | undefined)[] {
  const next = freeNumbers(
    nodes.flatMap(({ attrs }) => attrs.id ?? []),
    0,
  )
  return nodes.map(({ attrs }) => (attrs.id === undefined ? next() : undefined))
}
