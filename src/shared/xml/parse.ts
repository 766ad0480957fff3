import { XMLParser } from 'fast-xml-parser'
import { unescapeXml } from './escape'
import { MAX_NESTING } from './limits'
import type { XmlNode } from './node'
import { plainElement } from './plain'
import { syntaxFault, type SyntaxFault } from './well-formed'

export type Parsed = { root: XmlNode; fault?: undefined } | { root?: undefined; fault: SyntaxFault }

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

/** Reads the one element in `text`. Never throws. */
export function parseElement(text: string): Parsed {
  const root = plainElement(text)
  return root ? { root } : parseAnyElement(text)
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
