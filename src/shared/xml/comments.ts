// Trees hold no comments. These read them from the text, for edits that take an element out of its place.
import type { XmlNode } from './node'

export interface Comment {
  /** Between the dashes. */
  text: string
  /** From the root to the element that holds it. */
  trail: XmlNode[]
  /** The element that it stands before, unless it comes after the last. */
  next: XmlNode | undefined
}

const LITERAL = /<!--([^]*?)-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>/g

/** What the comments in a stretch of text say. */
export function commentTexts(text: string): string[] {
  return text.includes('<!--') ? Array.from(text.matchAll(LITERAL)).flatMap(([, said]) => said ?? []) : []
}

/** The comments before each child of an element, and then those after the last. */
function gapsIn(text: string, { children, start, end }: XmlNode): string[][] {
  const stops = [...children.map((each) => each.start), end]
  return stops.map((stop, i) => commentTexts(text.slice(children[i - 1]?.end ?? start, stop)))
}

export function commentsIn(text: string, node: XmlNode, above: XmlNode[] = []): Comment[] {
  if (!text.slice(node.start, node.end).includes('<!--')) return []
  const trail = [...above, node]
  return gapsIn(text, node).flatMap((gap, i) => {
    const next = node.children[i]
    return [...gap.map((said) => ({ text: said, trail, next })), ...(next ? commentsIn(text, next, trail) : [])]
  })
}

/** As `detached`, with the comments inside the element. */
export function detachedWithComments(text: string, node: XmlNode, before: string[] = []): XmlNode {
  const gaps = gapsIn(text, node)
  const children = node.children.map((each, i) => detachedWithComments(text, each, gaps[i]))
  return { ...node, attrs: { ...node.attrs }, children, start: -1, end: -1, comments: { before, last: gaps.at(-1)! } }
}
