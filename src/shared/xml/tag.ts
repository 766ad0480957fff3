export interface Span {
  start: number
  end: number
}

export interface AttributeSpan extends Span {
  name: string
  /** Between the quotes. */
  value: Span
}

// No "<" can stand inside a tag, so a half-typed one is given up at the next.
const TAG = /<[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>/y
const NAME = /<[^\s<>/]*/y
const ATTRIBUTE = /(\s+)([^\s=<>"']+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/y

/** The offset after the tag that opens at `start`, or -1 if it is not finished. */
export function tagEnd(text: string, start: number): number {
  TAG.lastIndex = start
  return TAG.test(text) ? TAG.lastIndex : -1
}

export function nameEnd(text: string, start: number): number {
  NAME.lastIndex = start
  return NAME.test(text) ? NAME.lastIndex : start
}

/** The attributes of the start tag at `start`, up to the first that is half-typed. With `only`, the first of that name. */
export function attributeSpans(text: string, start: number, only?: string): AttributeSpan[] {
  const spans: AttributeSpan[] = []
  ATTRIBUTE.lastIndex = nameEnd(text, start)
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    if (only !== undefined && match[2] !== only) continue
    const end = ATTRIBUTE.lastIndex
    const value = { start: end - 1 - (match[3] ?? match[4]!).length, end: end - 1 }
    spans.push({ name: match[2]!, start: match.index + match[1]!.length, end, value })
    if (only !== undefined) break
  }
  return spans
}
