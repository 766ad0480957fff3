// Brings a road's end to the height, slope and banking of the lanes that it is linked to.
import { clamp } from '../../clamp'
import { slopeAt } from '../../geometry/cubic'
import { faded } from '../../geometry/fade'
import { NEAR_S, type Knot, type Piece } from '../../geometry/pieces'
import type { Edit } from '../edit'
import { piecesOf, writeProfile } from '../records/profiles'
import { reworkRoad } from '../tree'
import { senseOf, sidesOf, type Contact, type CrossSection } from './contact'

/** Metres. A step is spread over at least this, and over this much for each metre of it. */
const [SHORTEST_RAMP, RUN_PER_RISE] = [20, 30]
/** Metres, and rise per metre, within which two surfaces agree. */
const [SAME_HEIGHT, SAME_SLOPE] = [1e-3, 5e-3]
/** Metres that rounding a kink may lift or lower a road. */
const ROUNDING = 0.05
/** A cubic that takes up a slope over a length L bulges by this share of slope · L. */
const BULGE = 4 / 27

export function runFor(rise: number): number {
  return Math.max(SHORTEST_RAMP, RUN_PER_RISE * Math.abs(rise))
}

/** As `faded`, but a change of slope dies away so soon that it moves the road little further than that of the value. */
export function ramped(pieces: Piece[], { s, value, slope }: Knot, until: number, limit: number): Piece[] {
  const rounded = Math.min(Math.abs(until - s), Math.max(ROUNDING, Math.abs(value) / 4) / (BULGE * Math.abs(slope)))
  const lifted = faded(pieces, { s, value, slope: 0 }, until, limit)
  return faded(lifted, { s, value: 0, slope }, s + Math.sign(until - s) * rounded, limit)
}

/** How far the edge at a t must rise. */
interface Rise {
  t: number
  rise: number
}

/** At each edge of the linked lanes: those with traffic, if there are any. */
function risesAt(edit: Edit, contact: Contact): Rise[] {
  const { own, other, pairs } = sidesOf(edit, contact)
  const driven = pairs.filter((pair) => pair.driven)
  const rise = (t: number, u: number): Rise => ({ t, rise: other.station.point(u)[2] - own.station.point(t)[2] })
  if (!pairs.length) return [rise(0, 0)]
  return (driven.length ? driven : pairs).flatMap(({ own: a, other: b }) => {
    const [inner, outer] = a.lane.id * b.lane.id * senseOf(contact) > 0 ? [b.inner, b.outer] : [b.outer, b.inner]
    return [rise(a.inner, inner), rise(a.outer, outer)]
  })
}

/** The change of banking that would even out the rises best, by least squares. */
function rollFor(rises: Rise[], roll: number): number {
  const mean = rises.reduce((sum, { t }) => sum + t, 0) / rises.length
  const total = (term: (t: number, rise: number) => number): number =>
    rises.reduce((sum, { t, rise }) => sum + term(t - mean, rise), 0)
  const slope = total((t, rise) => t * rise) / total((t) => t * t)
  return rises.some(({ t }) => Math.abs((t - mean) * slope) > SAME_HEIGHT)
    ? Math.asin(clamp(Math.sin(roll) + slope, -1, 1)) - roll
    : 0
}

/** Measured at the lanes, since reference lines need not meet and a cambered lane lies below its own. */
export function meetInHeight(edit: Edit, contact: Contact, share: number = 1): void {
  const { road: id, end } = contact.own
  const rises = risesAt(edit, contact)
  const run = Math.min(edit.road(id).length, runFor(Math.max(...rises.map(({ rise }) => Math.abs(rise)))))
  const add = (profile: 'elevation' | 'superelevation', value: number, slope: number): void =>
    reworkRoad(edit, id, (road) => {
      const [s, until] = end === 'start' ? [0, run] : [road.length, road.length - run]
      const change = { s, value: share * value, slope: share * slope }
      writeProfile(road, profile, ramped(piecesOf(road, profile), change, until, road.length), edit.revision)
    })
  const roll = edit.road(id).lateral.surface ? 0 : rollFor(rises, sidesOf(edit, contact).own.station.roll)
  if (roll) add('superelevation', roll, 0)

  const left = risesAt(edit, contact).map(({ t, rise }) => rise - (1 - share) * t * Math.tan(roll))
  const value = (Math.min(...left) + Math.max(...left)) / 2
  const { own, other } = sidesOf(edit, contact)
  const slopeOf = ({ road, station: { s } }: CrossSection): number =>
    slopeAt(road.elevation, s, Math.max(0, s - NEAR_S))
  const slope = senseOf(contact) * slopeOf(other) - slopeOf(own)
  const [steps, kinks] = [Math.abs(value) > SAME_HEIGHT, Math.abs(slope) > SAME_SLOPE]
  if (steps || kinks) add('elevation', steps ? value : 0, kinks ? slope : 0)
}
