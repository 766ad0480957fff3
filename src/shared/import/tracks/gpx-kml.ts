import { gpx, kml } from '@tmcw/togeojson'
import { DOMParser, ParseError, type Document } from '@xmldom/xmldom'
import { unzipSync } from 'fflate'
import { Refusal } from '../../refusal'
import { clipped } from '../../rules/words'
import type { Source } from '../importer'
import { linesOf } from './geojson'
import { trackSource } from './source'
import { refuseTooLarge, trackText } from './text'

export const readGpx = (bytes: Uint8Array): Promise<Source> => trackSource(linesOf(gpx(parse(bytes, 'gpx'))), 'degrees')

/** KMZ too, which is a zip archive whose first KML file is the main one. */
export function readKml(bytes: Uint8Array): Promise<Source> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b
  const document = parse(isZip ? firstKml(bytes) : bytes, 'kml')
  // Google Earth allows spaces around the commas of a position, and togeojson takes every space to end one.
  for (const node of document.getElementsByTagName('coordinates'))
    node.textContent = (node.textContent ?? '').replace(/\s+/g, ' ').replace(/ ?, ?/g, ',')
  return trackSource(linesOf(kml(document)), 'degrees')
}

function firstKml(archive: Uint8Array): Uint8Array {
  let size: number | undefined
  let files: Uint8Array[]
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (size !== undefined || !/\.kml$/i.test(name)) return false
      refuseTooLarge((size = originalSize))
      return true
    }
    files = Object.values(unzipSync(archive, { filter }))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('Its zip data is damaged or cut short.')
  }
  if (!files[0]) throw new Refusal('The archive has no KML file in it.')
  return files[0]
}

function parse(bytes: Uint8Array, root: 'gpx' | 'kml'): Document {
  const text = trackText(bytes)
  const start = Math.max(0, text.search(/\S/))
  try {
    // Without a handler, what it can read past is logged to the console.
    const document = new DOMParser({ onError() {} }).parseFromString(text.slice(start), 'text/xml')
    const name = document.documentElement?.localName ?? ''
    if (name !== root) throw new Refusal(`It is not ${root.toUpperCase()}: its root element is <${clipped(name)}>.`)
    return document
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    const line = text.slice(0, start).split('\n').length - 1 + (error.locator?.lineNumber || 1)
    throw new Refusal(`It is not well-formed XML at line ${line}: ${error.message.split('\n')[0]!.slice(0, 120)}`)
  }
}
