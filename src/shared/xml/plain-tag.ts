// One tag in the form that nearly all have: ASCII, double quotes, and no entity. It is read from the text's bytes.
import type { XmlNode } from './node'

export interface PlainTag extends Pick<XmlNode, 'name' | 'attrs'> {
  kind: 'start' | 'end' | 'empty'
  /** In characters. */
  length: number
}

const [OPEN, CLOSE, SLASH, EQUALS, QUOTE] = Array.from('<>/="', (character) => character.charCodeAt(0))
const [SPACE, IN_NAME, IN_VALUE] = [1, 2, 4]
/** By byte, which of those three it can be. */
const KINDS = Uint8Array.from({ length: 256 }, (_, code) =>
  [/[ \t\r\n]/, /[\w:]/, /[ !#-%'-;=?-~]/].reduce(
    (sum, kind, i) => sum + (+kind.test(String.fromCharCode(code)) << i),
    0,
  ),
)
const NAME = /^(?:[A-Za-z]\w{0,19}:)?[A-Za-z]\w{0,99}$/

const SLOTS = 2 ** 14
/** Names met before, by a hash of their characters. A known string is far quicker as a key than a new one. */
const names: string[] = Array<string>(SLOTS).fill('?')
const spellings: Uint8Array[] = Array<Uint8Array>(SLOTS).fill(new Uint8Array())

export function afterSpace(bytes: Uint8Array, from: number): number {
  let at = from
  while (KINDS[bytes[at]!]! & SPACE) at++
  return at
}

/** `bytes` are those of `text`, and a zero after them. */
export function plainTagAt(text: string, bytes: Uint8Array, start: number): PlainTag | undefined {
  if (bytes[start] !== OPEN) return undefined
  const closing = bytes[start + 1] === SLASH
  let at = start + (closing ? 2 : 1)
  const name = nameAt(text, bytes, at)
  if (!name) return undefined
  const attrs: XmlNode['attrs'] = {}
  at = closing ? at + name.length : readAttributes(text, bytes, at + name.length, attrs)
  const empty = !closing && bytes[at] === SLASH
  if (empty) at++
  if (bytes[at] !== CLOSE) return undefined
  return { name, attrs, kind: closing ? 'end' : empty ? 'empty' : 'start', length: at + 1 - start }
}

/** The offset after the attributes and any space, or -1. */
function readAttributes(text: string, bytes: Uint8Array, from: number, attrs: XmlNode['attrs']): number {
  // A bit for each name so far. Few share one, so few need to be looked up.
  let met = 0
  for (let at = from; KINDS[bytes[at]!]! & SPACE; from = at) {
    at = afterSpace(bytes, at)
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
