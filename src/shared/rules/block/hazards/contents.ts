// What hazards go through in a block.
import type { Lane } from '../../../model/lanes'
import { readObjects, type RoadObject } from '../../../model/objects'
import type { XmlNode } from '../../../xml/node'
import { placedIn } from '../placed'
import type { Subject } from '../subject'

/** Each lane of the permanent layer once, though a `singleSide` section shares lanes with the one before. */
export function lanesIn({ road }: Subject, withCentre: boolean = false): Lane[] {
  const lanes = road?.sections.flatMap(({ left, center, right }) => left.concat((withCentre && center) || [], right))
  return [...new Set(lanes)]
}

export function signalsIn(subject: Subject): XmlNode[] {
  return placedIn(subject, 'signals').filter(({ name }) => name === 'signal')
}

export function signalsAndReferencesIn(subject: Subject): XmlNode[] {
  return placedIn(subject, 'signals').filter(({ name }) => name === 'signal' || name === 'signalReference')
}

export function objectsIn({ road }: Subject): RoadObject[] {
  return road ? readObjects(road.node) : []
}

/** Every element, with its parent. */
export function elementsIn(
  root: XmlNode,
  withUserData: boolean = false,
): [node: XmlNode, parent: XmlNode | undefined][] {
  const found: [XmlNode, XmlNode | undefined][] = []
  const visit = (node: XmlNode, parent?: XmlNode): void => {
    found.push([node, parent])
    for (const each of node.children) if (withUserData || each.name !== 'userData') visit(each, node)
  }
  visit(root)
  return found
}
