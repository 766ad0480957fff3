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

/** Metres. No zone that has a false easting reaches this far west of its false origin. */
const LEAST_EASTING = -100_000
const FALSE_EASTING = /\+proj=utm\b|epsg:+ ?(32[67]|258|269)\d\d\b|\+x_0=[1-9]\d{5}/i
/** The comment that SUMO's programs, such as netconvert and netedit, put at the top of a file. */
const SUMO_BANNER = /generated on .{0,60} by (?:Eclipse )?SUMO \w+ (?:Version )?v?(\d+)[._](\d+)/

/** What leads from a map's own coordinates to those of its geoReference. All zero where the header states none. */
export function headerOffset(doc: MapDocument): Offset {
  const [block] = blocksById(doc, 'header')
  const header = block && parseBlock(block).root
  const value = (name: string): number => numberOr(child(header, 'offset'), name, 0)
  const way = isReversed(doc, value('x')) ? -1 : 1
  return { x: way * value('x') + 0, y: way * value('y') + 0, z: way * value('z') + 0, hdg: value('hdg') }
}

/**
 * Before 1.22, SUMO states what it added to the projected coordinates, where the standard wants what leads back to
 * them. Where its comment has been lost, an easting far below zero can still give that away.
 */
function isReversed(doc: MapDocument, x: number): boolean {
  if (FALSE_EASTING.test(geoReferenceOf(doc) ?? '') && Math.abs(x) > -LEAST_EASTING) return x < 0
  const [, major, minor] = SUMO_BANNER.exec(doc.blocks[0]!.text) ?? []
  return Number(major) < 1 || (Number(major) === 1 && Number(minor) < 22)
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
