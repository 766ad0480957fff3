// Between a map's x and y and WGS 84. proj4 knows only what is compiled into it: it opens no file, and asks no server.
import proj4, { type Converter } from 'proj4'
import type { MapDocument } from '../document/document'
import { toLocal, toWorld } from '../geometry/pose'
import { geoReferenceOf, headerOffset } from '../model/header-offset'
import { Refusal } from '../refusal'

/** Degrees of longitude and latitude, or undefined for a point that the projection does not cover. */
export type Unproject = (x: number, y: number) => [longitude: number, latitude: number] | undefined

export interface Projection {
  unproject: Unproject
  /** The way back, to the map's own x and y. */
  project(longitude: number, latitude: number): [x: number, y: number] | undefined
}

/** Characters. */
const LONGEST = 20_000

export const unprojection = (doc: MapDocument): Unproject => projection(doc).unproject

/** Refuses, with the reason, a map that has no usable geoReference. */
export function projection(doc: MapDocument): Projection {
  const stated = geoReferenceOf(doc)
  if (!stated) throw new Refusal('The map has no geoReference, so its place on earth is not known.')
  const converter = converterOf(stated)
  const offset = headerOffset(doc)
  return {
    unproject(x, y) {
      const projected = toWorld(offset, { x, y, hdg: 0 })
      const [longitude, latitude] = attempt(() => converter.forward([projected.x, projected.y]))
      return Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90 ? [longitude, latitude] : undefined
    },
    project(longitude, latitude) {
      const [east, north] = attempt(() => converter.inverse([longitude, latitude]))
      const { x, y } = toLocal(offset, { x: east, y: north, hdg: 0 })
      return Number.isFinite(x + y) ? [x, y] : undefined
    },
  }
}

/** proj4 throws, or gives nothing, for some points that a projection does not cover. */
function attempt(convert: () => number[]): [number, number] {
  try {
    const [first = NaN, second = NaN] = convert()
    return [first, second]
  } catch {
    return [NaN, NaN]
  }
}

function converterOf(stated: string): Converter {
  const unusable = (reason: string): Refusal => new Refusal(`The map's geoReference ${reason}.`)
  if (stated.length > LONGEST) throw unusable('is too long')
  const grid = /\+nadgrids=(\S+)/
    .exec(stated)?.[1]!
    .split(',')
    .find((each) => each !== '@null' && each !== 'null')
  if (grid) throw unusable(`needs the grid file ${grid.replace(/^@/, '').slice(0, 60)}, and no file is read for a map`)
  let parsed
  try {
    // proj4 starts a parameter at every plus sign, even the one in 4.9e+1.
    parsed = new proj4.Proj(definitionOf(stated).replace(/(?<=[\d.]e|[=,])\+(?=\d)/gi, ''))
  } catch {
    throw unusable(`is not a projection that Lanewright knows: "${stated.slice(0, 80)}". A full PROJ string is best`)
  }
  if (parsed.names.includes('longlat')) throw unusable('is in degrees, but a map is in metres')
  return proj4(parsed, 'WGS84')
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
