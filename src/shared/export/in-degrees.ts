import type { MapDocument } from '../document/document'
import type { Point } from '../finding'
import { NoPlaceOnEarth } from './frame'
import { short } from './text'

/** Refuses a map with no usable geoReference, and then each point that it does not cover. */
export async function inDegrees(doc: MapDocument): Promise<(point: Point) => [longitude: number, latitude: number]> {
  // proj4 is loaded only for those who need it.
  const unproject = (await import('./geo-reference')).unprojection(doc)
  return ([x, y]) => {
    const degrees = unproject(x, y)
    if (!degrees)
      throw new NoPlaceOnEarth(`The map's geoReference gives no place on earth for x = ${short(x)}, y = ${short(y)}.`)
    return degrees
  }
}
