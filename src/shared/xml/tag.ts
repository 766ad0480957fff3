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
const [BLANK, DELETE] = [32, 127]

/** The offset after the tag that opens at `start`, or -1 if it is not finished. */
export function tagEnd(text: string, start: number): number {
  TAG.lastIndex = start
  return TAG.test(text) ? TAG.lastIndex : -1
}

export function nameEnd(text: string, start: number): number {
  NAME.lastIndex = start
  return NAME.test(text) ? NAME.lastIndex : start
}

/** The attributes of the start tag at `start`, up to the first that is half-typed. */
export function attributeSpans(text: string, start: number): AttributeSpan[] {
  const spans: AttributeSpan[] = []
  for (let span = spanAt(text, nameEnd(text, start)); span; span = spanAt(text, span.end)) spans.push(span)
  return spans
}

/** The first of `attributeSpans` that has this name. */
export function attributeSpan(text: string, start: number, name: string): AttributeSpan | undefined {
  for (let at = (ATTRIBUTE.lastIndex = nameEnd(text, start)); ATTRIBUTE.test(text); at = ATTRIBUTE.lastIndex) {
    // The name mostly follows one blank, and a glance then spares reading the others.
    const second = text.charCodeAt(at + 1)
    if (second > BLANK && second < DELETE && second !== name.charCodeAt(0)) continue
    const span = spanAt(text, at)!
    if (span.name === name) return span
  }
  return undefined
}

function spanAt(text: string, at: number): AttributeSpan | undefined {
  ATTRIBUTE.lastIndex = at
  const match = ATTRIBUTE.exec(text)
  if (!match) return undefined
  const end = ATTRIBUTE.lastIndex
  const value = { start: end - 1 - (match[3] ?? match[4]!).length, end: end - 1 }
  return { name: match[2]!, start: at + match[1]!.length, end, value }
}
