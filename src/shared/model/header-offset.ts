import { parseBlock } from '../document/block'
import { blocksById, type MapDocument } from '../document/document'
import { child } from '../xml/node'
import { numberOr } from './lane-records'

/** A turn about the origin, and then a shift. */
export interface Offset {
  x: number
  y: number
  z: number
  hdg: number
}

/** No UTM zone reaches this far west of its false origin. */
const LEAST_EASTING = -100_000

/** What leads from a map's own coordinates to those of its geoReference. All zero where the header states none. */
export function headerOffset(doc: MapDocument): Offset {
  const [block] = blocksById(doc, 'header')
  const header = block && parseBlock(block).root
  const value = (name: string): number => numberOr(child(header, 'offset'), name, 0)
  const isUtm = /\+proj=utm\b|epsg:+ ?(32[67]|258|269)\d\d\b/i.test(geoReferenceOf(doc) ?? '')
  // SUMO states what it added to the projected coordinates, where the standard wants what leads back to them.
  const way = isUtm && value('x') < LEAST_EASTING ? -1 : 1
  return { x: way * value('x'), y: way * value('y'), z: value('z'), hdg: value('hdg') }
}

/** The header's projection, on one line, if it states one. */
export function geoReferenceOf(doc: MapDocument): string | undefined {
  const [block] = blocksById(doc, 'header')
  const stated = child(block && parseBlock(block).root, 'geoReference')
    ?.text?.replace(/\s+/g, ' ')
    .trim()
  // SUMO writes "!" for none.
  return stated === '!' ? undefined : stated || undefined
}
