// The parser gives no tree for half-typed XML, which is just when help is wanted. A sketch is the tree that the tags
// suggest. It reads attributes only when asked, so one of a long road costs little, and the model can read it.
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

const CHILDLESS: Sketch[] = []

export class Sketch implements XmlNode {
  readonly children: Sketch[]
  end: number
  /** Where its end tag starts, if it has one. */
  closeStart?: number
  private values?: XmlNode['attrs']

  constructor(
    readonly block: Block,
    readonly parent: Sketch | undefined,
    readonly name: string,
    readonly start: number,
    /** After the start tag, or at the next "<" if that is not finished. */
    readonly openEnd: number,
    readonly form: 'open' | 'empty' | 'unfinished',
  ) {
    this.end = openEnd
    this.children = form === 'open' ? [] : CHILDLESS
  }

  get writtenName(): string {
    return this.start < 0 ? this.name : this.block.text.slice(this.start + 1, this.nameSpan.end)
  }

  /** Without the prefix that its block has. */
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
  get trail(): Sketch[] {
    return this.parent ? [...this.parent.trail, this] : []
  }

  *descendants(): Generator<Sketch> {
    for (const each of this.children) {
      yield each
      if (each.children.length) yield* each.descendants()
    }
  }
}

export interface BlockSketch {
  /** Stands for <OpenDRIVE>, and holds what the block has. */
  root: Sketch
  /** Comments, CDATA and processing instructions. */
  literals: Span[]
}

const TOKEN = /<(?:(!--|!\[CDATA\[|\?|!)|(\/?)([^\s<>/]*))/g
const LITERAL_END: Record<string, string> = { '!--': '-->', '![CDATA[': ']]>', '?': '?>', '!': '>' }
const CACHED_CHARACTERS = 4_000_000

export const sketchOf = cachedByBlock(CACHED_CHARACTERS, draw)

/** A block's own element. */
export function elementOf(block: Block | undefined): Sketch | undefined {
  return block && sketchOf(block).root.children[0]
}

function draw(block: Block): BlockSketch {
  const { text } = block
  const root = new Sketch(block, undefined, ROOT, -1, 0, 'open')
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
      // A long road has thousands of one name in a row, which can share the string.
      const twin = parent.children.at(-1)
      const next = end < 0 ? text.indexOf('<', start + 1) : end
      const form = end < 0 ? 'unfinished' : text[end - 2] === '/' ? 'empty' : 'open'
      const node = new Sketch(
        block,
        parent,
        name === twin?.name ? twin.name : name,
        start,
        next < 0 ? text.length : next,
        form,
      )
      parent.children.push(node)
      if (form === 'open' && open.length < MAX_NESTING) open.push(node)
    }
  }
  for (const unclosed of open) unclosed.end = text.length
  return { root, literals }
}
