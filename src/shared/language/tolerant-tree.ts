// The parser gives no tree for half-typed XML, which is just when completion and hover are wanted. The tolerant tree is
// the one that the tags suggest. Its nodes are XmlNodes, so the model can read it, and they read attributes on demand.
import type { Block } from '../document/block'
import { cachedByBlock } from '../document/block-cache'
import { unescapeXml } from '../xml/escape'
import type { XmlNode } from '../xml/node'
import { MAX_NESTING } from '../xml/limits'
import { prefixAt, withoutPrefix } from '../xml/prefix'
import { ROOT } from '../xml/split'
import { nameEnd, tagEnd, type AttributeSpan, type Span } from '../xml/tag'

const attribute = (guard: string): RegExp =>
  new RegExp(
    String.raw`([^\s=<>"'/]+)(?:\s*=\s*(?:(["'])((?:(?<=")[^"]*|(?<=')[^']*)(?=\2)${guard}|[^\s"'/>]*)\2?)?)?`,
    'dg',
  )
const ATTRIBUTE = attribute('')
// In a tag that is not finished, a value that lacks its closing quote does not swallow the next attribute.
const HALF_TYPED_ATTRIBUTE = attribute(String.raw`(?<!\s[\w:]+=)`)

export class TolerantNode implements XmlNode {
  readonly children: TolerantNode[] = []
  end: number
  /** Where its end tag starts, if it has one. */
  closeStart?: number
  private values?: XmlNode['attrs']

  constructor(
    readonly block: Block,
    readonly parent: TolerantNode | undefined,
    readonly name: string,
    readonly start: number,
    /** After the start tag, or at the next "<" if that is not finished. */
    readonly openEnd: number,
    readonly form: 'open' | 'empty' | 'unfinished',
  ) {
    this.end = openEnd
  }

  get writtenName(): string {
    return this.start < 0 ? this.name : this.block.text.slice(this.start + 1, this.nameSpan.end)
  }

  /** Without the namespace prefix of the top-level element. */
  get nameSpan(): Span {
    const end = this.start < 0 ? this.name.length : nameEnd(this.block.text, this.start)
    return { start: end - this.name.length, end }
  }

  /** A name that has no quoted value yet has a value span of -1. */
  get attributes(): AttributeSpan[] {
    const from = this.nameSpan.end
    const pattern = this.form === 'unfinished' ? HALF_TYPED_ATTRIBUTE : ATTRIBUTE
    return Array.from(this.block.text.slice(from, this.openEnd).matchAll(pattern), (match) => {
      const value = match.indices![3]
      return {
        name: match[1]!,
        start: from + match.index,
        end: from + match.index + match[0].length,
        value: value ? { start: from + value[0], end: from + value[1] } : { start: -1, end: -1 },
      }
    })
  }

  get attrs(): XmlNode['attrs'] {
    return (this.values ??= Object.fromEntries(
      this.attributes
        .filter(({ value }) => value.start >= 0)
        .map(({ name, value }) => [name, unescapeXml(this.block.text.slice(value.start, value.end))]),
    ))
  }

  /** From the top-level element down to this one. */
  get trail(): TolerantNode[] {
    return this.parent ? [...this.parent.trail, this] : []
  }

  *descendants(): Generator<TolerantNode> {
    for (const each of this.children) {
      yield each
      if (each.children.length) yield* each.descendants()
    }
  }
}

export interface TolerantTree {
  /** Stands for <OpenDRIVE>, and holds what the block has. */
  root: TolerantNode
  /** Comments, CDATA and processing instructions. */
  literals: Span[]
}

const TOKEN = /<(?:(!--|!\[CDATA\[|\?|!)|(\/?)([^\s<>/]*))/g
const LITERAL_END: Record<string, string> = { '!--': '-->', '![CDATA[': ']]>', '?': '?>', '!': '>' }
const CACHED_CHARACTERS = 4_000_000

export const tolerantTreeOf = cachedByBlock(CACHED_CHARACTERS, parseTolerantly)

/** A block's top-level element. */
export function elementOf(block: Block | undefined): TolerantNode | undefined {
  return block && tolerantTreeOf(block).root.children[0]
}

function parseTolerantly(block: Block): TolerantTree {
  const { text } = block
  const root = new TolerantNode(block, undefined, ROOT, -1, 0, 'open')
  const literals: Span[] = []
  const open = [root]
  const prefix = prefixAt(text)
  TOKEN.lastIndex = 0
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 1: literal, 2: closing, 3: written = '', index: start } = match
    const name = withoutPrefix(written, block.name ? prefix : prefixAt(text, start))
    if (literal) {
      const stop = text.indexOf(LITERAL_END[literal]!, TOKEN.lastIndex)
      TOKEN.lastIndex = stop < 0 ? text.length + 1 : stop + LITERAL_END[literal]!.length
      literals.push({ start, end: TOKEN.lastIndex })
      continue
    }
    const end = tagEnd(text, start)
    if (closing) {
      const depth = end < 0 ? -1 : open.findLastIndex((each) => each.name === name)
      if (depth < 1) continue
      for (const inner of open.splice(depth + 1)) inner.end = start
      Object.assign(open.pop()!, { closeStart: start, end })
    } else if (name !== ROOT) {
      const parent = open.at(-1)!
      const next = end < 0 ? text.indexOf('<', start + 1) : end
      const form = end < 0 ? 'unfinished' : text[end - 2] === '/' ? 'empty' : 'open'
      const node = new TolerantNode(block, parent, name, start, next < 0 ? text.length : next, form)
      parent.children.push(node)
      if (form === 'open' && open.length < MAX_NESTING) open.push(node)
    }
  }
  for (const unclosed of open) unclosed.end = text.length
  return { root, literals }
}
