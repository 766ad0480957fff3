// From a file's bytes to a document, and back to the same bytes.
import { gzipSync } from 'fflate'
import { Refusal } from '../refusal'
import { ANY_PREFIX } from '../xml/prefix'
import { ROOT } from '../xml/split'
import { sameText } from './difference'
import { parseDocument, textOf, type MapDocument } from './document'
import { decode, encode, type Encoding } from './encoding'
import { fileLevelOf } from './file-level'
import { gunzip, isGzip } from './gzip'

export interface MapFile {
  doc: MapDocument
  encoding: Encoding
  /** The bytes as read, if they were gzip: compressing the same text again would give others. */
  compressed?: Uint8Array
  /** It was gzip though its name did not say so, and stays so under any name. */
  alwaysGzip?: boolean
}

/** What a reader must cope with before it gets to the XML. */
export interface Storage {
  gzip: boolean
  utf16: boolean
}

export function storageOf({ compressed, encoding }: MapFile): Storage {
  return { gzip: !!compressed, utf16: encoding.name.startsWith('UTF-16') }
}

const ROOT_END = new RegExp(String.raw`</${ANY_PREFIX}${ROOT}>\s*$`)
/** The file is XML, but of some other kind. */
export class OtherRootElement extends Refusal {}

const GZIP_NAME = /\.(xodrz|gz)$/i

/** Whether a map saved under this name is compressed. */
export const isGzipName = (name: string): boolean => GZIP_NAME.test(name)

/** Refuses what is not OpenDRIVE at all. A malformed map opens, with its faults in place. */
export function openMap(bytes: Uint8Array, name?: string): MapFile {
  const compressed = isGzip(bytes) ? bytes : undefined
  const { text, encoding } = decode(compressed ? gunzip(bytes) : bytes)
  const doc = parseDocument(text)
  const isMap =
    fileLevelOf(doc).root || doc.blocks.some((block) => block.name === 'road' && block.text.includes('<planView'))
  const wrapped = /^\s*(<\?[^>]*>\s*)?<[\w:]+/.test(text) && !['road', 'header', undefined].includes(firstElement(doc))
  // A map may have been saved with a typo in its root's start tag.
  if ((!isMap || (wrapped && !fileLevelOf(doc).root)) && !ROOT_END.test(text)) throw refusalOf(text, doc)
  return { doc, encoding, compressed, alwaysGzip: !!compressed && !!name && !GZIP_NAME.test(name) }
}

/** The bytes to write for `doc`, an edited form of `file`. A name such as .xodrz makes them gzip. */
export function saveMap(file: MapFile, doc: MapDocument, name: string): Uint8Array {
  const compress = file.alwaysGzip || GZIP_NAME.test(name)
  if (compress && file.compressed && sameText(file.doc, doc)) return file.compressed
  const bytes = encode(textOf(doc), file.encoding)
  return compress ? gzipSync(bytes, { mtime: 0 }) : bytes
}

function firstElement(doc: MapDocument): string | undefined {
  return doc.blocks.find((block) => block.name)?.name
}

function refusalOf(text: string, doc: MapDocument): Refusal {
  const root = /^\s*</.test(text) && firstElement(doc)
  return root
    ? new OtherRootElement(`It is not an OpenDRIVE file: its root element is <${root.slice(0, 60)}>, not <OpenDRIVE>.`)
    : new Refusal(`It is not an OpenDRIVE file: ${whatItIs(text)}.`)
}

function whatItIs(text: string): string {
  if (!text.trim()) return 'it is empty'
  if (text.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer, so fetch the map with "git lfs pull"'
  if (text.startsWith('PK')) return 'it is a zip archive, so unpack the map first'
  return 'it is not XML'
}
