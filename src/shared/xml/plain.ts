// Nearly every element of a map is plain tags and nothing else. Reading such a one in a single pass is many times
// quicker than validating and then parsing it, and gives the same tree.
import { MAX_ELEMENT_CHARACTERS, MAX_NESTING } from './limits'
import type { XmlNode } from './node'
import { afterSpace, plainTagAt } from './plain-tag'

/** Bytes are quicker to read than a string's characters. Plain text is ASCII, so the offsets are the same. */
const encoder = new TextEncoder()
const scratch = new Uint8Array(2 ** 16)

/** Undefined says nothing about the text: it may be well-formed, and hold a comment, an entity or other text. */
export function plainElement(text: string): XmlNode | undefined {
  if (text.length > MAX_ELEMENT_CHARACTERS) return undefined
  const bytes = text.length < scratch.length ? scratch : new Uint8Array(text.length + 1)
  const { read, written } = encoder.encodeInto(text, bytes)
  if (read !== text.length || written !== read) return undefined
  bytes[written] = 0

  const open: XmlNode[] = []
  for (let at = 0; ;) {
    const start = afterSpace(bytes, at)
    const tag = plainTagAt(text, bytes, start)
    if (!tag) return undefined
    const { name, attrs, kind } = tag
    at = start + tag.length
    const node = kind === 'end' ? open.pop() : { name, attrs, children: [], start, end: 0 }
    if (node?.name !== name) return undefined
    if (kind === 'start') {
      if (open.push(node) > MAX_NESTING) return undefined
      continue
    }
    node.end = at
    if (!open.length) return at === text.length ? node : undefined
    const parent = open[open.length - 1]!
    if (parent.children.length) parent.children.push(node)
    else parent.children = [node]
  }
}
