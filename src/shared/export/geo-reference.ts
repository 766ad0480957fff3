// Between a map's x and y and WGS 84. proj4 knows only what is compiled into it: it opens no file, and asks no server.
import proj4, { type Converter } from 'proj4'
import type { MapDocument } from '../document/document'
import { toLocal, toWorld } from '../geometry/pose'
import { geoReferenceOf, headerOffset, NO_OFFSET, type Offset } from '../model/header-offset'
import { NoPlaceOnEarth } from './frame'
import { forProj4, parametersOf, unusable } from './proj-string'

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
  if (!stated) throw new NoPlaceOnEarth('The map has no geoReference, so its place on earth is not known.')
  return between(converterOf(stated), headerOffset(doc))
}

/** For a PROJ string, WKT or an EPSG code that belongs to other data than a map, and so may be in degrees. */
export function coordinateSystem(definition: string): Projection {
  return between(converterOf(definition.replace(/\s+/g, ' ').trim(), true), NO_OFFSET)
}

function between({ converter, hasAxes }: Conversion, offset: Offset): Projection {
  return {
    unproject(x, y) {
      const projected = toWorld(offset, { x, y, hdg: 0 })
      const [longitude, latitude] = attempt(() => converter.forward([projected.x, projected.y], hasAxes))
      return Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90 ? [longitude, latitude] : undefined
    },
    project(longitude, latitude) {
      const [east, north] = attempt(() => converter.inverse([longitude, latitude], hasAxes))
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

/** What proj4 has made of a definition. */
interface Parsed {
  names: string[]
  axis: string
  a: number
  b: number
  datum: { datum_params?: number[] }
  datumCode?: string
  ellps?: string
  units?: string
  to_meter?: number
}

interface Conversion {
  converter: Converter
  hasAxes: boolean
}

function converterOf(stated: string, mayBeInDegrees: boolean = false): Conversion {
  if (stated.length > LONGEST) throw unusable('is too long')
  const isWkt = stated.includes('[')
  const definition = isWkt ? stated : definitionOf(stated)
  const parameters = isWkt || !definition.includes('=') ? undefined : parametersOf(definition)
  const grid = /\+nadgrids ?= ?([^\s"]+)/
    .exec(stated)?.[1]!
    .split(',')
    .find((each) => each !== '@null' && each !== 'null')
  if (grid) throw unusable(`needs the grid file ${grid.replace(/^@/, '').slice(0, 60)}, and no file is read for a map`)
  const spelled = parameters ? forProj4(parameters) : definition
  let projection
  try {
    projection = new proj4.Proj(spelled)
  } catch {
    throw unusable(`is not a projection that Lanewright knows: "${stated.slice(0, 80)}". A full PROJ string is best`)
  }
  const parsed = projection as unknown as Parsed
  if (parsed.names.includes('longlat') && !mayBeInDegrees) throw unusable('is in degrees, but a map is in metres')
  if (parsed.names.includes('geocent')) throw unusable('is geocentric, but a map is a plan')
  requireKnownNames(parsed, parameters)
  // WKT often lists the northing first, as a surveyor would, while a map's x is the easting all the same.
  return { converter: proj4(projection, 'WGS84'), hasAxes: !isWkt || /[ws]/.test(parsed.axis) }
}

/** proj4 takes a datum, an ellipsoid or a unit that it does not know for that of WGS 84. */
function requireKnownNames(parsed: Parsed, parameters?: ReadonlyMap<string, string>): void {
  const { a, b, datum, datumCode = 'none', ellps = '', units, to_meter: unit } = parsed
  const isLikeWgs84 = Math.hypot(a - proj4.WGS84.a, b - proj4.WGS84.b) < 0.001
  // The datums on the ellipsoid of WGS 84 lie within two metres or so of it. A PROJ string may leave its datum out.
  const isNear = parameters ? /^(none|etrs_?89|grs_?80)$/.test(datumCode) : isLikeWgs84 || a === b
  if (!datum.datum_params && !isNear) {
    const which =
      datumCode === 'none' ? 'a datum' : `the datum ${(parameters?.get('datum') ?? datumCode).slice(0, 60)},`
    throw unusable(
      `is on ${which} whose shift from WGS 84 takes a grid file or is not known. Write a PROJ string with +ellps and +towgs84`,
    )
  }
  if (!parameters) return
  if (isLikeWgs84 && !parameters.has('a') && !/^(wgs_?84|grs_?80)$/i.test(ellps))
    throw unusable(`names the ellipsoid ${ellps.slice(0, 60)}, which Lanewright does not know. State it with +a and +b`)
  if (units && !/^m(et(er|re)s?)?$/.test(units) && !unit)
    throw unusable(`names the unit ${units.slice(0, 60)}, which Lanewright does not know. State it with +to_meter`)
}

/** Spells out the short forms that maps use. */
function definitionOf(stated: string): string {
  if (/\bproj ?=/.test(stated)) return stated
  const code = /epsg:+ ?(\d+)/i.exec(stated)?.[1]
  // CARLA's maps give only the origin.
  if (!code) return /\+lat_0=/.test(stated) && /\+lon_0=/.test(stated) ? `+proj=tmerc ${stated}` : stated
  const moved = /\+([xyk]_0|l(at|on)_\w+|axis|to_meter|towgs84|units=(?!m\b))/.exec(stated)?.[0]
  if (moved) throw unusable(`changes EPSG:${code} with ${moved.replace('=', '')}. Write it as a full PROJ string`)
  // UTM on ETRS89 and on NAD83, which lie within two metres of WGS 84.
  const zone = /^258(2[89]|3[0-8])$|^269([01]\d|2[0-3])$/.test(code) && Number(code.slice(3))
  return zone ? `+proj=utm +zone=${zone} +ellps=GRS80` : `EPSG:${code}`
}
