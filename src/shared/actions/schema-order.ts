import { childOrder } from '../catalogue'
import type { XmlNode } from '../xml/node'

/** Moves each new element of a changed tree to where the schema wants it. What the file already had stays put. */
export function inSchemaOrder(
  node: XmlNode,
  before: XmlNode | undefined,
  revision: number,
  names: string[] = [node.name],
): XmlNode {
  if (node === before || !node.children.length) return node
  const order = childOrder(names, revision)
  const rank = (each: XmlNode): number => order.indexOf(each.name)
  const originals = new Map(before?.children.map((each) => [each.start, each]))
  const children = node.children.map((each) =>
    inSchemaOrder(each, originals.get(each.start), revision, [...names, each.name]),
  )

  for (const added of children.filter((each) => each.start < 0 && rank(each) >= 0)) {
    const at = children.indexOf(added)
    const firstLater = children.findIndex((each) => rank(each) > rank(added))
    const lastEarlier = children.findLastIndex((each) => rank(each) >= 0 && rank(each) < rank(added))
    const wanted = firstLater >= 0 && firstLater < at ? firstLater : Math.max(at, lastEarlier)
    if (wanted !== at) children.splice(wanted, 0, ...children.splice(at, 1))
  }
  return { ...node, children }
}
