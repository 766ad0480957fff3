// Which child of an element became which, between two states of it.
import { pushTo } from '../../lists'
import type { XmlNode } from '../../xml/node'
import { keyOf } from './pattern'

export interface Pairing {
  /** In the later order. */
  pairs: [before: XmlNode, after: XmlNode][]
  removed: XmlNode[]
  added: XmlNode[]
}

/** Equal for elements that say the same in the same spelling. */
export function contentOf({ name, attrs, text = '', children }: XmlNode): string {
  return `<${name}${JSON.stringify(Object.entries(attrs).sort())}${text}${children.map(contentOf).join('')}>`
}

/** From the surest sign that two elements are one to the weakest. */
const SIGNS: ((node: XmlNode) => string)[] = [
  contentOf,
  (node) => contentOf({ ...node, children: [] }),
  (node) => JSON.stringify(keyOf(node)),
  ({ name }) => name,
  // A name that was misspelt.
  (node) => (node.children.length || Object.keys(node.attrs).length ? contentOf({ ...node, name: '' }) : node.name),
]

export function pairChildren(before: XmlNode, after: XmlNode): Pairing {
  const origins = new Map<XmlNode, XmlNode>()
  const left = new Set(before.children)
  for (const signOf of SIGNS) {
    if (!left.size) break
    const waiting = new Map<string, XmlNode[]>()
    for (const node of [...left].reverse()) pushTo(waiting, signOf(node), node)
    for (const node of after.children) {
      const origin = origins.has(node) ? undefined : waiting.get(signOf(node))?.pop()
      if (origin && left.delete(origin)) origins.set(node, origin)
    }
  }
  return {
    pairs: after.children.flatMap((node): Pairing['pairs'] => (origins.has(node) ? [[origins.get(node)!, node]] : [])),
    removed: [...left],
    added: after.children.filter((node) => !origins.has(node)),
  }
}

export function changedAttributes(before: XmlNode, after: XmlNode): string[] {
  return Object.keys({ ...before.attrs, ...after.attrs }).filter((name) => before.attrs[name] !== after.attrs[name])
}
