// Nearly every element of a map is plain tags and nothing else. Reading such a one in a single pass is many times
// quicker than validating and then parsing it, and gives the same tree.
import { MAX_ELEMENT_CHARACTERS, MAX_NESTING } from './limits'
import type { XmlNode } from './node'

const [OPEN, CLOSE, SLASH, EQUALS, QUOTE] = Array.from('<>/="', (character) => character.charCodeAt(0))
const [SPACE, IN_NAME, IN_VALUE] = [1, 2, 4]
/** By character code, which of those three a character can be. */
const KINDS = Uint8Array.from({ length: 128 }, (_, code) =>
  [/[ \t\r\n]/, /\w/, /[ !#-%'-;=?-~]/].reduce((sum, kind, i) => sum + (+kind.test(String.fromCharCode(code)) << i), 0),
)
const NAME = /^[A-Za-z]\w{0,99}$/

/** Names met before, by a hash of their characters. A known string is far quicker as a key than a new one. */
const names: string[] = Array<string>(2 ** 14).fill('?')

/** Undefined says nothing about the text: it may be well-formed, and hold a comment, an entity or other text. */
export function plainElement(text: string): XmlNode | undefined {
  if (text.length > MAX_ELEMENT_CHARACTERS) return undefined
  const open: XmlNode[] = []
  for (let at = 0; ;) {
    const start = skip(text, at, SPACE)
    if (text.charCodeAt(start) !== OPEN) return undefined
    let node: XmlNode | undefined
    if (text.charCodeAt(start + 1) === SLASH) {
      node = open.pop()
      if (!node || nameAt(text, start + 2) !== node.name) return undefined
      at = start + 2 + node.name.length
    } else {
      node = { name: nameAt(text, start + 1), attrs: {}, children: [], start, end: 0 }
      at = node.name ? readAttributes(text, start + 1 + node.name.length, node.attrs) : -1
      if (text.charCodeAt(at) === CLOSE) {
        if (open.push(node) > MAX_NESTING) return undefined
        at++
        continue
      }
      if (text.charCodeAt(at++) !== SLASH) return undefined
    }
    if (text.charCodeAt(at++) !== CLOSE) return undefined
    node.end = at
    if (!open.length) return at === text.length ? node : undefined
    open[open.length - 1]!.children.push(node)
  }
}

/** The offset after the attributes and any space, or -1. */
function readAttributes(text: string, from: number, attrs: XmlNode['attrs']): number {
  for (let at = from; ;) {
    const start = skip(text, at, SPACE)
    const name = start > at ? nameAt(text, start) : ''
    if (!name) return start
    const value = start + name.length + 2
    if (text.charCodeAt(value - 2) !== EQUALS || text.charCodeAt(value - 1) !== QUOTE) return -1
    at = skip(text, value, IN_VALUE)
    if (text.charCodeAt(at) !== QUOTE || attrs[name] !== undefined) return -1
    attrs[name] = text.slice(value, at++)
  }
}

function skip(text: string, from: number, kind: number): number {
  let at = from
  while (KINDS[text.charCodeAt(at)]! & kind) at++
  return at
}

/** Empty where no plain name starts. */
function nameAt(text: string, start: number): string {
  let end = start
  let hash = 0
  for (let code; KINDS[(code = text.charCodeAt(end))]! & IN_NAME; end++) hash = (hash * 31 + code) & 0x3fff
  if (end === start) return ''
  const known = names[hash]!
  let same = known.length === end - start
  for (let i = 0; same && i < known.length; i++) same = known.charCodeAt(i) === text.charCodeAt(start + i)
  if (same) return known
  const name = text.slice(start, end)
  // The general parser renames or refuses the names of JavaScript's prototypes.
  if (!NAME.test(name) || name in Object.prototype || name === 'prototype') return ''
  return (names[hash] = Object.keys({ [name]: 0 })[0]!)
}
