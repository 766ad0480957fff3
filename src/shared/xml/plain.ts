// Nearly every element of a map is plain tags and nothing else. Reading such a one in a single pass is many times
// quicker than validating and then parsing it, and gives the same tree.
import { MAX_ELEMENT_CHARACTERS, MAX_NESTING } from './limits'
import type { XmlNode } from './node'

const [OPEN, CLOSE, SLASH, EQUALS, QUOTE] = Array.from('<>/="', (character) => character.charCodeAt(0))
const [SPACE, IN_NAME, IN_VALUE] = [1, 2, 4]
/** By byte, which of those three it can be. */
const KINDS = Uint8Array.from({ length: 256 }, (_, code) =>
  [/[ \t\r\n]/, /\w/, /[ !#-%'-;=?-~]/].reduce((sum, kind, i) => sum + (+kind.test(String.fromCharCode(code)) << i), 0),
)
const NAME = /^[A-Za-z]\w{0,99}$/

/** Bytes are quicker to read than a string's characters. Plain text is ASCII, so the offsets are the same. */
const encoder = new TextEncoder()
const scratch = new Uint8Array(2 ** 16)

const SLOTS = 2 ** 14
/** Names met before, by a hash of their characters. A known string is far quicker as a key than a new one. */
const names: string[] = Array<string>(SLOTS).fill('?')
const spellings: Uint8Array[] = Array<Uint8Array>(SLOTS).fill(new Uint8Array())

/** Undefined says nothing about the text: it may be well-formed, and hold a comment, an entity or other text. */
export function plainElement(text: string): XmlNode | undefined {
  if (text.length > MAX_ELEMENT_CHARACTERS) return undefined
  const bytes = text.length < scratch.length ? scratch : new Uint8Array(text.length + 1)
  const { read, written } = encoder.encodeInto(text, bytes)
  if (read !== text.length || written !== read) return undefined
  bytes[written] = 0

  const open: XmlNode[] = []
  for (let at = 0; ;) {
    while (KINDS[bytes[at]!]! & SPACE) at++
    const start = at
    if (bytes[at++] !== OPEN) return undefined
    let node: XmlNode | undefined
    if (bytes[at] === SLASH) {
      node = open.pop()
      if (!node || nameAt(text, bytes, ++at) !== node.name) return undefined
      at += node.name.length
    } else {
      node = { name: nameAt(text, bytes, at), attrs: {}, children: [], start, end: 0 }
      at = node.name ? readAttributes(text, bytes, at + node.name.length, node.attrs) : -1
      if (bytes[at] === CLOSE) {
        if (open.push(node) > MAX_NESTING) return undefined
        at++
        continue
      }
      if (bytes[at++] !== SLASH) return undefined
    }
    if (bytes[at++] !== CLOSE) return undefined
    node.end = at
    if (!open.length) return at === text.length ? node : undefined
    const parent = open[open.length - 1]!
    if (parent.children.length) parent.children.push(node)
    else parent.children = [node]
  }
}

/** The offset after the attributes and any space, or -1. */
function readAttributes(text: string, bytes: Uint8Array, from: number, attrs: XmlNode['attrs']): number {
  // A bit for each name so far. Few share one, so few need to be looked up.
  let met = 0
  for (let at = from; KINDS[bytes[at]!]! & SPACE; from = at) {
    while (KINDS[bytes[at]!]! & SPACE) at++
    const name = nameAt(text, bytes, at)
    if (!name) return at
    const bit = 1 << (bytes[at]! + 7 * name.length)
    at += name.length
    if (bytes[at++] !== EQUALS || bytes[at++] !== QUOTE) return -1
    const value = at
    while (KINDS[bytes[at]!]! & IN_VALUE) at++
    if (bytes[at] !== QUOTE || (met & bit && attrs[name] !== undefined)) return -1
    met |= bit
    attrs[name] = text.slice(value, at++)
  }
  return from
}

/** Empty where no plain name starts. */
function nameAt(text: string, bytes: Uint8Array, start: number): string {
  let end = start
  let hash = 0
  while (KINDS[bytes[end]!]! & IN_NAME) hash = (hash * 31 + bytes[end++]!) & (SLOTS - 1)
  if (end === start) return ''
  const known = spellings[hash]!
  let same = known.length === end - start
  for (let i = 0; same && i < known.length; i++) same = known[i] === bytes[start + i]
  if (same) return names[hash]!
  const name = text.slice(start, end)
  // The general parser renames or refuses the names of JavaScript's prototypes.
  if (!NAME.test(name) || name in Object.prototype || name === 'prototype') return ''
  spellings[hash] = bytes.slice(start, end)
  return (names[hash] = Object.keys({ [name]: 0 })[0]!)
}
