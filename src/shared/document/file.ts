// From a file's bytes to a document, and back to the same bytes.
import { Buffer } from 'buffer'
import { Gunzip, gzipSync } from 'fflate'
import { MAX_FILE_BYTES } from '../host'
import { Refusal } from '../refusal'
import { sameText } from './difference'
import { parseDocument, textOf, type MapDocument } from './document'
import { decode, encode, type Encoding } from './encoding'
import { frameOf } from './frame'

export interface MapFile {
  doc: MapDocument
  encoding: Encoding
  /** The bytes as read, if they were gzip: compressing the same text again would give others. */
  compressed?: Uint8Array
}

/** Deflate grows a thousandfold at most, so a step this small cannot overshoot the limit by much. */
const GUNZIP_STEP_BYTES = 1 << 15

/** Refuses what is not OpenDRIVE at all. A malformed map opens, with its faults in place. */
export function openMap(bytes: Uint8Array): MapFile {
  const compressed = bytes[0] === 0x1f && bytes[1] === 0x8b ? bytes : undefined
  const { text, encoding } = decode(compressed ? gunzip(bytes) : bytes)
  const doc = parseDocument(text)
  const isMap =
    frameOf(doc).root || doc.blocks.some((block) => block.name === 'road' && block.text.includes('<planView'))
  const wrapped = /^\s*(<\?[^>]*>\s*)?<[\w:]+/.test(text) && !['road', 'header', undefined].includes(firstElement(doc))
  if (!isMap || (wrapped && !frameOf(doc).root))
    throw new Refusal(`It is not an OpenDRIVE file: ${whatItIs(text, doc)}.`)
  return { doc, encoding, compressed }
}

/** The bytes to write for `doc`, an edited form of `file`. The name decides whether they are gzip. */
export function saveMap(file: MapFile, doc: MapDocument, name: string): Uint8Array {
  const compress = /\.(xodrz|gz)$/i.test(name)
  if (compress && file.compressed && sameText(file.doc, doc)) return file.compressed
  const bytes = encode(textOf(doc), file.encoding)
  return compress ? gzipSync(bytes, { mtime: 0 }) : bytes
}

function firstElement(doc: MapDocument): string | undefined {
  return doc.blocks.find((block) => block.name)?.name
}

function whatItIs(text: string, doc: MapDocument): string {
  if (!text.trim()) return 'it is empty'
  if (text.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer, so fetch the map with "git lfs pull"'
  if (text.startsWith('PK')) return 'it is a zip archive, so unpack the map first'
  const root = /^\s*</.test(text) && firstElement(doc)
  return root ? `its root element is <${root.slice(0, 60)}>, not <OpenDRIVE>` : 'it is not XML'
}

function gunzip(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new Gunzip((chunk) => {
    size += chunk.length
    chunks.push(chunk)
  })
  for (let at = 0; at < bytes.length; at += GUNZIP_STEP_BYTES) {
    try {
      stream.push(bytes.subarray(at, at + GUNZIP_STEP_BYTES), at + GUNZIP_STEP_BYTES >= bytes.length)
    } catch {
      throw new Refusal('Its gzip data is damaged or cut short.')
    }
    if (size > MAX_FILE_BYTES) throw new Refusal(`It unpacks to more than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`)
  }
  return Buffer.concat(chunks)
}
