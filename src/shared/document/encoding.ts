import { Buffer } from 'buffer'
import { getEncoding } from 'encoding-sniffer/sniffer'
import iconv from 'iconv-lite'
import { pushTo } from '../lists'
import { Refusal } from '../refusal'

export interface Encoding {
  name: string
  bom: boolean
  /** Stretches of text whose bytes do not come back by encoding it, such as a Latin-1 name in a UTF-8 file. */
  strays: Map<string, Uint8Array[]>
}

export const UTF_8: Encoding = { name: 'UTF-8', bom: false, strays: new Map() }

const BOM = '\ufeff'
/** No 8-bit or multi-byte encoding uses these bytes within a character, so bytes and text can be cut alike at them. */
const DELIMITER = /([<>"'\n])/

export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const name = getEncoding(bytes, { defaultEncoding: 'utf-8' })
  // Asking iconv loads all its encodings.
  if (name !== 'UTF-8' && !iconv.encodingExists(name))
    throw new Refusal('Its declared encoding is not one that Lanewright reads.')
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const text = textIn(buffer, name)
  const exact = (name === 'UTF-8' && !text.includes('\ufffd')) || iconv.encode(text, name).equals(buffer)
  if (!exact && name.startsWith('UTF-16')) throw new Refusal(`It is not valid ${name}.`)
  const bom = text.startsWith(BOM)
  const strays = exact ? new Map() : findStrays(buffer, name)
  return { text: bom ? text.slice(1) : text, encoding: { name, bom, strays } }
}

/** In a browser, iconv's UTF-8 is plain JavaScript, which is many times slower. */
function textIn(bytes: Buffer, name: string): string {
  if (name === 'UTF-8') return new TextDecoder(name, { ignoreBOM: true }).decode(bytes)
  return iconv.decode(bytes, name, { stripBOM: false })
}

function findStrays(buffer: Buffer, name: string): Encoding['strays'] {
  const strays: Encoding['strays'] = new Map()
  for (const part of buffer.toString('latin1').split(DELIMITER)) {
    if (!/[\x80-\xff]/.test(part)) continue
    const bytes = Buffer.from(part, 'latin1')
    const text = textIn(bytes, name)
    if (iconv.encode(text, name).equals(bytes)) continue
    pushTo(strays, text, bytes)
  }
  return strays
}

export function encode(body: string, { name, bom, strays }: Encoding): Uint8Array {
  const text = bom ? BOM + body : body
  if (!strays.size) return encodeExactly(text, name)

  const parts = text.split(DELIMITER)
  const seen = new Map<string, number>()
  const chunks: Uint8Array[] = []
  let plain = ''
  for (const part of parts) {
    const spellings = strays.get(part)
    if (!spellings) {
      if (part.includes('\ufffd')) throw strayChanged(part, name)
      plain += part
      continue
    }
    const count = seen.get(part) ?? 0
    seen.set(part, count + 1)
    chunks.push(encodeExactly(plain, name), spellings[count] ?? spellings[0]!)
    plain = ''
  }
  // Different bytes that read alike can be told apart only by their order.
  for (const [part, count] of seen) {
    const spellings = strays.get(part)!
    if (count !== spellings.length && new Set(spellings.map(String)).size > 1) throw strayChanged(part, name)
  }
  return Buffer.concat([...chunks, encodeExactly(plain, name)])
}

function strayChanged(part: string, name: string): Refusal {
  return new Refusal(`"${part.trim().slice(0, 60)}" held bytes that are not valid ${name}. Retype each \ufffd in it.`)
}

function encodeExactly(text: string, name: string): Uint8Array {
  const bytes = name === 'UTF-8' ? new TextEncoder().encode(text) : iconv.encode(text, name)
  if (name.startsWith('UTF')) return bytes
  const back = iconv.decode(bytes, name)
  if (back === text) return bytes
  let at = 0
  while (text[at] === back[at]) at++
  const code = text.codePointAt(at)!
  throw new Refusal(`The file's encoding, ${name}, has no "${String.fromCodePoint(code)}". Write it as &#${code};.`)
}
