import { Refusal } from '../refusal'

const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }
const REFERENCE = /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7})|#x([\da-fA-F]{1,6}));/g
const LAST_CODE_POINT = 0x10ffff

export function unescapeXml(raw: string): string {
  if (!raw.includes('&')) return raw
  return raw.replace(REFERENCE, (whole, name?: string, decimal?: string, hex?: string) => {
    if (name) return NAMED[name]!
    const code = decimal ? Number(decimal) : parseInt(hex!, 16)
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole
  })
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' }

/** An attribute's value. Line breaks and tabs become references, or a reader would turn them into spaces. */
export function escapeAttribute(value: string, quote: string): string {
  const special = quote === '"' ? /[&<>"\t\r\n]/g : /[&<>'\t\r\n]/g
  return value.replace(special, (character) => ESCAPES[character] ?? `&#${character.charCodeAt(0)};`)
}

export function escapeText(text: string): string {
  return text.replace(/[&<>]/g, (character) => ESCAPES[character]!)
}

/** XML has no way to write these, not even as references. */
export const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u

export const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`

/** The text, unless it holds a character that XML forbids. */
export function writable(text: string): string {
  const [found] = FORBIDDEN.exec(text) ?? []
  if (found) throw new Refusal(`The text holds the character ${codeOf(found)}, which XML does not allow.`)
  return text
}
