// From a map's x and y to WGS 84. proj4 knows only what is compiled into it: it opens no file, and asks no server.
import proj4, { type Converter } from 'proj4'
import { parseBlock } from '../document/block'
import { blocksById, type MapDocument } from '../document/document'
import { numberOr } from '../model/lane-records'
import { Refusal } from '../refusal'
import { child } from '../xml/node'

/** Degrees of longitude and latitude, or undefined for a point that the projection does not cover. */
export type Unproject = (x: number, y: number) => [longitude: number, latitude: number] | undefined

/** Characters. */
const LONGEST = 20_000
/** No UTM zone reaches this far west of its false origin. */
const LEAST_EASTING = -100_000

/** Refuses, with the reason, a map that has no usable geoReference. */
export function unprojection(doc: MapDocument): Unproject {
  const [block] = blocksById(doc, 'header')
  const header = block && parseBlock(block).root
  const stated = child(header, 'geoReference')?.text?.replace(/\s+/g, ' ').trim()
  // SUMO writes "!" for none.
  if (!stated || stated === '!') throw new Refusal('The map has no geoReference, so its place on earth is not known.')
  const { converter, name } = converterOf(stated)

  const [dx, dy, hdg] = ['x', 'y', 'hdg'].map((key) => numberOr(child(header, 'offset'), key, 0)) as [
    number,
    number,
    number,
  ]
  // SUMO states what it added to the projected coordinates, where the standard wants what leads back to them.
  const way = name === 'utm' && dx < LEAST_EASTING ? -1 : 1
  const [cos, sin] = [Math.cos(hdg), Math.sin(hdg)]
  return (x, y) => {
    try {
      const [longitude, latitude] = converter.forward([x * cos - y * sin + way * dx, x * sin + y * cos + way * dy]) as [
        number,
        number,
      ]
      return Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90 ? [longitude, latitude] : undefined
    } catch {
      return undefined
    }
  }
}

function converterOf(stated: string): { converter: Converter; name: string | undefined } {
  const unusable = (reason: string): Refusal => new Refusal(`The map's geoReference ${reason}.`)
  if (stated.length > LONGEST) throw unusable('is too long')
  const grid = /\+nadgrids=(\S+)/
    .exec(stated)?.[1]!
    .split(',')
    .find((each) => each !== '@null' && each !== 'null')
  if (grid) throw unusable(`needs the grid file ${grid.replace(/^@/, '').slice(0, 60)}, and no file is read for a map`)
  let projection
  try {
    // proj4 starts a parameter at every plus sign, even the one in 4.9e+1.
    projection = new proj4.Proj(definitionOf(stated).replace(/(?<=[\d.]e|[=,])\+(?=\d)/gi, '')) as InstanceType<
      typeof proj4.Proj
    > & { projName?: string }
  } catch {
    throw unusable(`is not a projection that Lanewright knows: "${stated.slice(0, 80)}". A full PROJ string is best`)
  }
  if (projection.names.includes('longlat')) throw unusable('is in degrees, but a map is in metres')
  return { converter: proj4(projection, 'WGS84'), name: projection.projName }
}

/** Spells out the short forms that maps use. */
function definitionOf(stated: string): string {
  if (stated.includes('+proj=') || stated.includes('[')) return stated
  const code = /epsg:+ ?(\d+)/i.exec(stated)?.[1]
  // UTM on ETRS89 and on NAD83, which lie within two metres of WGS 84.
  const zone = /^258(2[89]|3[0-8])$|^269([01]\d|2[0-3])$/.test(code ?? '') && Number(code!.slice(3))
  if (code) return zone ? `+proj=utm +zone=${zone} +ellps=GRS80` : `EPSG:${code}`
  // CARLA's maps give only the origin.
  return /\+lat_0=/.test(stated) && /\+lon_0=/.test(stated) ? `+proj=tmerc +datum=WGS84 ${stated}` : stated
}
