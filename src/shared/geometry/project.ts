// From the world back to (s, t).
import type { Lane, LaneSection } from '../model/lanes'
import type { Road } from '../model/road'
import { inForce } from './cubic'
import { laneEdges } from './lane-edges'
import { toLocal } from './pose'
import { referencePose } from './reference-line'
import { Station } from './station'

export interface RoadPosition {
  s: number
  t: number
  section: LaneSection | undefined
  /** Undefined beside the road. */
  lane: Lane | undefined
}

/** Metres between probes. Two feet of one point lie closer than this only around a bend's centre. */
const PROBE_STEP = 2
const MAX_PROBES = 20_000
const S_ERROR = 1e-10
/** A point this far beyond a road's end still counts as on it. */
const END_SLACK = 1e-6

/** Every position whose cross-section passes through (x, y) in plan: those in a lane first, then the nearest. */
export function project(road: Road, x: number, y: number): RoadPosition[] {
  if (!road.geometries.length) return []
  const ahead = (s: number): number => toLocal(referencePose(road, s), { x, y, hdg: 0 }).x
  const probes = Math.min(MAX_PROBES, Math.ceil(road.length / PROBE_STEP) + 3)
  const feet: number[] = []
  let [from, before] = [0, ahead(0)]
  if (before <= 0 && before > -END_SLACK) feet.push(0)
  for (let i = 1; i <= probes; i++) {
    const to = (road.length * i) / probes
    const after = ahead(to)
    if (before > 0 && after <= 0) feet.push(bisect(ahead, from, to))
    ;[from, before] = [to, after]
  }
  if (before > 0 && before < END_SLACK) feet.push(road.length)
  return feet
    .map((s) => positionAt(road, s, x, y))
    .sort((a, b) => Number(!a.lane) - Number(!b.lane) || Math.abs(a.t) - Math.abs(b.t))
}

function bisect(ahead: (s: number) => number, low: number, high: number): number {
  for (let n = 0; n < 60 && high - low > S_ERROR; n++) {
    const middle = (low + high) / 2
    if (ahead(middle) > 0) low = middle
    else high = middle
  }
  return (low + high) / 2
}

/** The position at a known s that lies across from (x, y). */
export function positionAt(road: Road, s: number, x: number, y: number): RoadPosition {
  const station = new Station(road, s)
  const across = (px: number, py: number): number => toLocal(station.pose, { x: px, y: py, hdg: 0 }).y
  const wanted = across(x, y)
  // On a banked road the profile's height moves a point sideways, so t is found by correcting a first guess.
  let t = wanted / Math.cos(station.roll)
  for (let n = 0; n < 8 && station.roll; n++) {
    const [px, py] = station.point(t)
    t += (wanted - across(px, py)) / Math.cos(station.roll)
  }
  const section = inForce(road.sections, s)
  const edges = section ? laneEdges(road, section, s) : []
  const lane = edges.find(({ inner, outer }) => inner !== outer && (t - inner) * (t - outer) <= 0)?.lane
  return { s, t, section, lane }
}
