// What the Profile panel plots along a road.
import { profilePoints } from '../../../shared/actions/records/profiles'
import type { ActionCall } from '../../../shared/finding'
import { inForce, valueAt } from '../../../shared/geometry/cubic'
import { sideEdges, widthOf } from '../../../shared/geometry/lane-edges'
import { knotAt } from '../../../shared/geometry/pieces'
import { referencePose } from '../../../shared/geometry/reference-line'
import { laneById, lanesOf } from '../../../shared/model/lanes'
import type { Cubic } from '../../../shared/model/reader'
import type { Road } from '../../../shared/model/road'
import type { XmlNode } from '../../../shared/xml/node'
import { short } from '../../ui/format'
import { SLOPE_UNITS, type SlopeUnit } from './slope-units'

export interface Series {
  /** Set where a plot has several. */
  lane?: number
  /** Where its records start. It may jump there. */
  starts: number[]
  /** In the plot's unit, by the record in force at `within`; NaN where there is nothing. */
  value(s: number, within: number): number
  record(s: number): XmlNode | undefined
}

export interface Point {
  s: number
  value: number
  /** Of a height, as rise over run. */
  slope?: number
}

/** How a quantity is edited by its points. */
interface Grips {
  /** Of a point's value. */
  label: string
  points(road: Road): Point[]
  /** Sets or adds a point. `from` is the s of the one that is being moved. */
  set(road: Road, point: Point, from?: number): ActionCall
  remove(road: Road, s: number): ActionCall
}

export interface Quantity {
  title: string
  unit: string
  /** The least range that its axis shows, so that rounding noise looks flat. */
  leastSpan: number
  /** For one press of an arrow key. */
  step: number
  series(road: Road): Series[]
  grips?: Grips
  /** What else the caption says of a station. */
  note?(road: Road, s: number): string
}

function cubics(records: Cubic[], shown: (value: number) => number = (value) => value): Series[] {
  const starts = records.map(({ s }) => s)
  return [
    { starts, value: (s, within) => shown(valueAt(records, s, within)), record: (s) => inForce(records, s)?.node },
  ]
}

const heightGrips: Grips = {
  label: 'Height',
  points: (road) => profilePoints(road, 'elevation'),
  set: ({ id }, { s, value, slope }, from) => ({ action: 'set-elevation', road: id, s, from, z: value, slope }),
  remove: ({ id }, s) => ({ action: 'remove-profile-point', road: id, profile: 'elevation', s }),
}

function superelevation(unit: SlopeUnit): Quantity {
  const { of, toSlope } = SLOPE_UNITS[unit]
  const shown = (angle: number): number => of(Math.tan(angle))
  return {
    title: 'Superelevation',
    unit,
    leastSpan: 8,
    step: 0.1,
    series: (road) => cubics(road.lateral.superelevation, shown),
    grips: {
      label: 'Banking',
      points: (road) => profilePoints(road, 'superelevation').map(({ s, value }) => ({ s, value: shown(value) })),
      set: ({ id }, { s, value }, from) => ({
        action: 'set-superelevation',
        road: id,
        s,
        from,
        angle: Math.atan(toSlope(value)),
      }),
      remove: ({ id }, s) => ({ action: 'remove-profile-point', road: id, profile: 'superelevation', s }),
    },
  }
}

function laneWidths(road: Road): Series[] {
  const ids = new Set(road.sections.flatMap((section) => lanesOf(section).map(({ id }) => id)))
  const recordsOf = (section: Road['sections'][number], id: number): Cubic[] => {
    const lane = laneById(section, id)
    return (lane?.widths.length ? lane.widths : lane?.borders) ?? []
  }
  return [...ids]
    .sort((a, b) => b - a)
    .map((id) => ({
      lane: id,
      starts: road.sections.flatMap((section) => [section.s, ...recordsOf(section, id).map(({ s }) => s)]),
      value(s, within) {
        const lanes = inForce(road.sections, within)![id > 0 ? 'left' : 'right']
        const edges = sideEdges(road, lanes, s, within).find(({ lane }) => lane.id === id)
        return edges ? widthOf(edges) : NaN
      },
      record: (s) => inForce(recordsOf(inForce(road.sections, s)!, id), s)?.node,
    }))
}

export const quantitiesIn = (unit: SlopeUnit): Quantity[] => [
  {
    title: 'Curvature',
    unit: '1/m',
    leastSpan: 0.002,
    step: 0.001,
    series: (road) => [
      {
        starts: road.geometries.map(({ s }) => s),
        value: (s, within) => referencePose(road, s, within).curvature,
        record: (s) => inForce(road.geometries, s)?.node,
      },
    ],
  },
  {
    title: 'Elevation',
    unit: 'm',
    leastSpan: 8,
    step: 0.1,
    series: (road) => cubics(road.elevation),
    grips: heightGrips,
    note: (road, s) =>
      `slope ${short(Number(SLOPE_UNITS[unit].of(knotAt(road.elevation, s).slope).toFixed(3)))}${unit}`,
  },
  superelevation(unit),
  { title: 'Lane widths', unit: 'm', leastSpan: 2, step: 0.1, series: laneWidths },
]

const SAMPLES = 300

/** Points that trace a series between two stations, with both sides of every jump. */
export function trace({ starts, value }: Series, from: number, to: number): Point[] {
  const cuts = [from, ...new Set(starts.filter((s) => s > from && s < to).sort((a, b) => a - b)), to]
  return cuts.slice(1).flatMap((end, i) => {
    const start = cuts[i]!
    const steps = Math.ceil((SAMPLES * (end - start)) / (to - from))
    return Array.from({ length: steps + 1 }, (_, step) => {
      const s = start + ((end - start) * step) / steps
      return { s, value: value(s, (start + end) / 2) }
    })
  })
}
