// A tree takes many times the memory of its text, and some programs keep whole scenes in <userData>. So long user data
// stays text in the tree, and only the other elements count against the limit.
import { MAX_RUN_CHARACTERS } from './limits'
import type { XmlNode } from './node'
import { ANY_PREFIX } from './prefix'
import { tagEnd, type Span } from './tag'

/** Characters of user data that stay text, in an element of at least `LARGE` characters. */
const LONG = 100_000
const LARGE = 1_000_000
const MARKUP =
  /<(?:!--[^]*?(?:-->|$)|!\[CDATA\[[^]*?(?:\]\]>|$)|\?[^]*?(?:\?>|$)|[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>)/y
const USER_DATA = new RegExp(String.raw`</?${ANY_PREFIX}userData[\s/>]`, 'y')

export interface Bulk {
  /** The contents of the user data that stays text. */
  spans: Span[]
  /** How many elements a tree would have without them, at most. */
  elements: number
  /** The start of the first tag, or text outside user data, that is longer than the limit. */
  overlong?: number
}

export function bulkOf(text: string): Bulk {
  const bulk: Bulk = { spans: [], elements: 0 }
  if (text.length < LARGE) return { spans: [], elements: text.length / '<a/>'.length }
  let outermost = { start: 0, elements: 0 }
  let depth = 0
  for (let last = 0, at = text.indexOf('<'); at >= 0; at = text.indexOf('<', (last = at) + 1)) {
    if (at - last > MAX_RUN_CHARACTERS && (!depth || tagEnd(text, last) - last > MAX_RUN_CHARACTERS))
      bulk.overlong ??= last
    const second = text[at + 1]
    MARKUP.lastIndex = USER_DATA.lastIndex = at
    if (second === '!' || second === '?') {
      if (MARKUP.test(text)) at = MARKUP.lastIndex - 1
      continue
    }
    if (second !== '/') bulk.elements++
    if (!USER_DATA.test(text) || !MARKUP.test(text) || text[MARKUP.lastIndex - 2] === '/') continue
    if (second !== '/') {
      if (!depth++) outermost = { start: MARKUP.lastIndex, elements: bulk.elements }
    } else if (depth && !--depth && at - outermost.start >= LONG) {
      bulk.spans.push({ start: outermost.start, end: at })
      bulk.elements = outermost.elements
    }
  }
  return bulk
}

export function withoutSpans(text: string, spans: Span[]): string {
  return spans.map(({ start }, i) => text.slice(spans[i - 1]?.end ?? 0, start)).join('') + text.slice(spans.at(-1)!.end)
}

/** Turns the tree of `withoutSpans` into that of the whole text. */
export function restoreSpans(root: XmlNode, text: string, spans: Span[]): void {
  let [next, shift] = [0, 0]
  const visit = (node: XmlNode): void => {
    node.start += shift
    for (const each of node.children) visit(each)
    const span = spans[next]
    if (span && node.start < span.start && span.start < node.end + shift) {
      Object.assign(node, { text: text.slice(span.start, span.end), isMarkup: true })
      shift += span.end - span.start
      next++
    }
    node.end += shift
  }
  visit(root)
}
