import type { XmlNode } from '../xml/node'

/** Elements that say nothing without children. */
const HOLDERS = new Set(['link', 'signals', 'objects'])

/** A changed tree without the holders that the change emptied. One that was empty before, or has a comment, stays. */
export function withoutEmptied(node: XmlNode, before: XmlNode | undefined, text: string): XmlNode {
  if (node === before || !before || !node.children.length || node.name === 'userData') return node
  const originals = new Map(before.children.map((each) => [each.start, each]))
  const children = node.children.flatMap((each) => {
    const old = originals.get(each.start)
    const emptied = HOLDERS.has(each.name) && !each.children.length && old?.children.length
    return emptied && !text.slice(old.start, old.end).includes('<!--') ? [] : withoutEmptied(each, old, text)
  })
  return { ...node, children }
}
