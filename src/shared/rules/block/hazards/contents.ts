// What hazards go through in a block.
import { memoised } from '../../../memo'
import type { Lane } from '../../../model/lanes'
import { readObjects, type RoadObject } from '../../../model/objects'
import type { XmlNode } from '../../../xml/node'
import { placedIn } from '../placed'
import type { Subject } from '../subject'

/** Each lane of the permanent layer once, though a `singleSide` section shares lanes with the one before. */
export const lanesIn = memoised(({ road }: Subject): Lane[] => [
  ...new Set(road?.sections.flatMap(({ left, right }) => left.concat(right))),
])

export function signalsIn(subject: Subject): XmlNode[] {
  return placedIn(subject, 'signals').filter(({ name }) => name === 'signal')
}

export function signalsAndReferencesIn(subject: Subject): XmlNode[] {
  return placedIn(subject, 'signals').filter(({ name }) => name === 'signal' || name === 'signalReference')
}

export function objectsIn({ road }: Subject): RoadObject[] {
  return road ? readObjects(road.node) : []
}

/** The elements of these names, each with its parent. */
export function elementsIn(
  root: XmlNode,
  names: { has(name: string): boolean },
  withUserData: boolean = false,
): [node: XmlNode, parent: XmlNode | undefined][] {
  const found: [XmlNode, XmlNode | undefined][] = []
  const visit = (node: XmlNode, parent?: XmlNode): void => {
    if (names.has(node.name)) found.push([node, parent])
    for (const each of node.children) if (withUserData || each.name !== 'userData') visit(each, node)
  }
  visit(root)
  return found
}
