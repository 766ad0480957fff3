// Some readers take +lat_0 and +lon_0 for the place of (0, 0), and y for true north, whatever else a geoReference says.
import { parametersOf } from '../../export/proj-string'
import type { Vertex } from '../../geometry/polygon'
import { DEGREE } from '../../geometry/pose'
import { geoReferenceOf, headerOffset } from '../../model/header-offset'
import { Refusal } from '../../refusal'
import { toNumber } from '../../xml/node'
import { setProjection } from '../earth/set-projection'
import type { Edit } from '../edit'
import { projectionOf } from '../../export/projections'
import { projString } from './false-origin'

/** Of WGS 84: the equator's radius in metres, and the square of the eccentricity. */
const [RADIUS, ECCENTRICITY_2] = [6_378_137, 0.00669437999014]
/** Degrees, which are about a centimetre. */
const SAME_PLACE = 1e-7
/** Metres to either side of the origin over which the map's scale is measured. */
const PROBE = 50
const ABOUT_HEIGHTS = /^(geoidgrids|vunits|vto_meter)$/

/** Takes the map to a transverse Mercator around one of its points. It has the scale that the map had there. */
export function centreProjection(edit: Edit, origin: Vertex): void {
  const { unproject } = projectionOf(edit.doc)
  const placeOf = (dy: number): [number, number] => {
    const place = unproject(origin.x, origin.y + dy)
    if (!place) throw new Refusal(`The point ${origin.x}, ${origin.y} lies outside the map's projection.`)
    return place
  }
  const [[longitude, latitude], south, north] = [placeOf(0), placeOf(-PROBE), placeOf(PROBE)]
  const stated = parametersOf(geoReferenceOf(edit.doc)!)
  const miss = Math.hypot(toNumber(stated.get('lat_0')) - latitude, toNumber(stated.get('lon_0')) - longitude)
  const offset = headerOffset(edit.doc)
  if (miss < SAME_PLACE && ![origin.x, origin.y, offset.x, offset.y, offset.hdg].some(Boolean)) return

  const flattening = 1 - ECCENTRICITY_2 * Math.sin(latitude * DEGREE) ** 2
  const across = (RADIUS / Math.sqrt(flattening)) * Math.cos(latitude * DEGREE)
  const along = (RADIUS * (1 - ECCENTRICITY_2)) / flattening ** 1.5
  const eastward = ((north[0] - south[0] + 540) % 360) - 180
  const onGround = Math.hypot(across * eastward, along * (north[1] - south[1])) * DEGREE
  const [lat, lon, scale] = [latitude.toFixed(10), longitude.toFixed(10), ((2 * PROBE) / onGround).toFixed(8)].map(
    Number,
  )
  const plan = `+proj=tmerc +lat_0=${lat} +lon_0=${lon} +k=${scale} +x_0=0 +y_0=0 +datum=WGS84 +units=m`
  const heights = projString([...stated].filter(([name]) => ABOUT_HEIGHTS.test(name)))
  setProjection.run(edit, { projection: `${plan} ${heights}`, keep: 'place' })
}
