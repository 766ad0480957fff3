// Programs such as Python's ElementTree write <ns0:road> where others write <road>. A top-level element's own prefix
// is taken for that of OpenDRIVE: trees leave it out of their names, and new elements are written with it.
import type { XmlNode } from './node'

/** The source of a pattern for a prefix with its colon, or for none. */
export const ANY_PREFIX = String.raw`(?:[A-Za-z_][\w.-]*:)?`
const TAG_PREFIX = new RegExp(`</?(${ANY_PREFIX})`, 'y')

/** Of the tag at `start`, with its colon. Mostly empty. */
export function prefixAt(text: string, start: number = 0): string {
  TAG_PREFIX.lastIndex = start
  return TAG_PREFIX.exec(text)?.[1] ?? ''
}

export const withoutPrefix = (name: string, prefix: string): string =>
  name.startsWith(prefix) ? name.slice(prefix.length) : name

/** A name in another namespace keeps its own. */
export const withPrefix = (name: string, prefix: string): string => (name.includes(':') ? name : prefix + name)

/** Changes a tree that has just been read. */
export function dropPrefix(node: XmlNode, prefix: string): void {
  node.name = withoutPrefix(node.name, prefix)
  for (const each of node.children) dropPrefix(each, prefix)
}
