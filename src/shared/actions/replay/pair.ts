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

/** Whether two elements say the same in the same spelling. */
export function sameContent(a: XmlNode, b: XmlNode): boolean {
  if (a === b) return true
  if (a.name !== b.name || a.text !== b.text || a.children.length !== b.children.length) return false
  for (const name in a.attrs) if (a.attrs[name] !== b.attrs[name]) return false
  for (const name in b.attrs) if (a.attrs[name] === undefined) return false
  return a.children.every((each, i) => sameContent(each, b.children[i]!))
}

/** Equal where `sameContent` holds. */
function contentOf({ name, attrs, text = '', children }: XmlNode): string {
  return `<${name}${JSON.stringify(Object.entries(attrs).sort())}${text}${children.map(contentOf).join('')}>`
}

const byName = ({ name }: XmlNode): string => name

/** From the surest sign that two elements are one to the weakest. */
const SIGNS: ((node: XmlNode) => string)[] = [
  contentOf,
  (node) => contentOf({ ...node, children: [] }),
  (node) => JSON.stringify(keyOf(node)),
  byName,
  // A name that was misspelt.
  (node) => (node.children.length || Object.keys(node.attrs).length ? contentOf({ ...node, name: '' }) : node.name),
]

export function pairChildren(before: XmlNode, after: XmlNode): Pairing {
  const origins = new Map<XmlNode, XmlNode>()
  // Most edits are in one place, and what lies before and after it needs no search.
  const [old, now] = [before.children, after.children]
  const most = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  for (; head < most && sameContent(old[head]!, now[head]!); head++) origins.set(now[head]!, old[head]!)
  for (; head + tail < most && sameContent(old.at(-1 - tail)!, now.at(-1 - tail)!); tail++)
    origins.set(now.at(-1 - tail)!, old.at(-1 - tail)!)
  const left = new Set(old.slice(head, old.length - tail))
  const isOneChild = left.size === 1 && old.length === now.length && old[head]!.name === now[head]!.name
  for (const signOf of isOneChild ? [byName] : SIGNS) {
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
