// Which characters a file's declared encoding has, and how XML spells the others.
import iconv from 'iconv-lite'
import { Refusal } from '../refusal'

export type Lacks = (character: string) => boolean

const DECLARED = /^<\?xml\s[^>]*?encoding\s*=\s*["']\s*([^"'\s]+)/
const NOT_ASCII = /\P{ASCII}/gu
/** iconv takes these for Microsoft's larger sets, so it is the bytes that show what a strict reader lacks. */
const STRICT_BYTES: [RegExp, (bytes: Uint8Array) => boolean][] = [
  [/^(gb.?2312|euc.?(cn|kr))/i, (bytes) => bytes.every((byte) => byte > 0xa0)],
  [/^(shift.?jis|sjis)$/i, ([first]) => first !== 0x87 && first! < 0xed],
]

/**
 * Undefined for Unicode. As in a browser, `name` may be a larger set than the text declares, such as windows-1252 for
 * US-ASCII or ISO-8859-1. That forgives a file that is mislabelled, but other readers go by the label.
 */
export function lacksIn(text: string, name: string): Lacks | undefined {
  if (name.startsWith('UTF')) return undefined
  const declared = DECLARED.exec(text)?.[1] ?? name
  const label = iconv.encodingExists(declared) ? declared : name
  const isStrict = STRICT_BYTES.find(([pattern]) => pattern.test(declared))?.[1]
  const known = new Map<string, boolean>()
  return (character) => {
    if (!known.has(character)) {
      const bytes = iconv.encode(character, name)
      const isRead = [name, label].every((each) => iconv.decode(bytes, each) === character)
      known.set(character, !isRead || character === '\ufffd' || (!!isStrict && !isStrict(bytes)))
    }
    return known.get(character)!
  }
}

export function lacksAny(text: string, lacks: Lacks): boolean {
  for (const [character] of text.matchAll(NOT_ASCII)) if (lacks(character)) return true
  return false
}

const MARKUP = /<!--[^]*?-->|<\?[^]*?\?>|<!\[CDATA\[[^]*?\]\]>|<[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>|<?[^<]*/g
const QUOTED = /"[^"]*"|'[^']*'|[^"']+/g

/** Writes what is lacking as character references. `each` hands a change those parts of a text that it may touch. */
export function withReferences(
  text: string,
  lacks: Lacks,
  each: (text: string, change: (part: string) => string) => string,
): string {
  const spelled = (stretch: string, spell: (reference: string, character: string) => string): string =>
    each(stretch, (part) =>
      part.replace(NOT_ASCII, (found) => (lacks(found) ? spell(`&#${found.codePointAt(0)};`, found) : found)),
    )
  const inName = (_: string, character: string): never => {
    throw new Refusal(`The file's encoding has no "${character}", and in a name XML has no other way to write it.`)
  }
  return text.replace(MARKUP, (markup) => {
    if (!lacksAny(markup, lacks)) return markup
    if (markup.startsWith('<![CDATA[')) return spelled(markup, (reference) => `]]>${reference}<![CDATA[`)
    // In a comment a reference is only text, but it still tells a person which character was meant.
    if (!/^<[^!?][^]*>$/.test(markup)) return spelled(markup, (reference) => reference)
    return markup.replace(QUOTED, (part) => spelled(part, /^["']/.test(part) ? (reference) => reference : inName))
  })
}
