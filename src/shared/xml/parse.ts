import { XMLParser } from 'fast-xml-parser'
import { amended, LONG_TEXT, type ParsedText } from './amend'
import { bulkOf, restoreSpans, withoutSpans } from './bulk'
import { unescapeXml } from './escape'
import { MAX_ELEMENT_CHARACTERS, MAX_ELEMENTS, MAX_NESTING } from './limits'
import type { XmlNode } from './node'
import { plainElement } from './plain'
import { dropPrefix, prefixAt } from './prefix'
import { syntaxFault, type Parsed } from './well-formed'

export type { Parsed }

type Raw = Record<string | symbol, unknown>

const SPAN = XMLParser.getMetaDataSymbol() as unknown as symbol
const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  processEntities: false,
  parseTagValue: false,
  trimValues: false,
  cdataPropName: '#cdata',
  maxNestedTags: MAX_NESTING + 1,
  jPath: false,
})

/** The last long text that was well-formed, with its tree. */
let lastLong: ParsedText | undefined

/** Reads the one element in `text`. Never throws. */
export function parseElement(text: string): Parsed {
  if (text.length < LONG_TEXT || text.length > MAX_ELEMENT_CHARACTERS || prefixAt(text)) return parseWhole(text)
  if (text === lastLong?.text) return { root: lastLong.root }
  const parsed = (lastLong && amended(lastLong, text, parseWhole)) ?? parseWhole(text)
  if (parsed.root) lastLong = { text, root: parsed.root }
  return parsed
}

/** For when a map is closed. */
export function forgetLongElement(): void {
  lastLong = undefined
}

function parseWhole(text: string): Parsed {
  const { spans, elements, overlong } = bulkOf(text)
  const fault = (spans.length > 0 || elements > MAX_ELEMENTS || overlong !== undefined) && syntaxFault(text)
  if (fault) return { fault }
  const lean = spans.length ? withoutSpans(text, spans) : text
  const root = plainElement(lean)
  const parsed = root ? { root } : parseAnyElement(lean)
  if (parsed.root && spans.length) restoreSpans(parsed.root, text, spans)
  const prefix = prefixAt(text)
  if (parsed.root && prefix) dropPrefix(parsed.root, prefix)
  return parsed
}

/** As `parseElement`, always by the general parser. */
export function parseAnyElement(text: string): Parsed {
  const fault = syntaxFault(text)
  if (fault) return { fault }
  try {
    const holder: XmlNode = { name: '', attrs: {}, children: [], start: 0, end: 0 }
    fill(holder, parser.parse(text) as Raw[])
    const [root, second] = holder.children
    if (root && !second) return { root }
    return { fault: { message: 'One element is expected here.', offset: second?.start ?? 0 } }
  } catch (error) {
    return { fault: { message: (error as Error).message, offset: 0 } }
  }
}

function fill(parent: XmlNode, content: Raw[]): void {
  let text = ''
  for (const raw of content) {
    const characters = raw['#text'] as string | undefined
    if (characters !== undefined) text += unescapeXml(characters)
    else if (raw['#cdata']) text += (raw['#cdata'] as Raw[])[0]?.['#text'] ?? ''
    else parent.children.push(convert(raw))
  }
  text = text.trim()
  if (text) parent.text = text
}

function convert(raw: Raw): XmlNode {
  const name = Object.keys(raw)[0]!
  const attrs = (raw[':@'] ?? {}) as Record<string, string>
  for (const key in attrs) attrs[key] = unescapeXml(attrs[key]!)
  const span = raw[SPAN] as { startIndex: number; endIndex: number }
  const node: XmlNode = { name, attrs, children: [], start: span.startIndex, end: span.endIndex }
  fill(node, raw[name] as Raw[])
  return node
}
