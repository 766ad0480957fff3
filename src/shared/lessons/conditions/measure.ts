// The `measure` condition compares a road's computed values at one s, so any XML that gives them passes.
import { z } from 'zod'
import { id, laneId } from '../../actions/action'
import { inForce, SAME_S, valueAt } from '../../geometry/cubic'
import { centreOf, edgesOfLane, widthOf, type LaneEdges } from '../../geometry/lane-edges'
import { wrapAngle } from '../../geometry/pose'
import { Station } from '../../geometry/station'
import { readLaneSpeeds, readRoadSpeeds } from '../../model/lane-records'
import { roadById } from '../../model/lookup'
import type { Road } from '../../model/road'
import { children, toNumber } from '../../xml/node'
import type { Condition } from './condition'
import { fits, wantedNumber, wantedText } from './wanted'

interface Sample {
  road: Road
  station: Station
  edges?: LaneEdges
}

interface Quantity {
  words: string
  /** Absent for a text. */
  unit?: string
  needsLane?: boolean
  of(sample: Sample): number | string | undefined
}

const KMH = 3.6

const QUANTITIES: Record<string, Quantity> = {
  x: { words: 'x', unit: ' m', of: (sample) => pointOf(sample)[0] },
  y: { words: 'y', unit: ' m', of: (sample) => pointOf(sample)[1] },
  z: { words: 'the height', unit: ' m', of: (sample) => pointOf(sample)[2] },
  hdg: { words: 'the heading', unit: ' rad', of: ({ station }) => wrapAngle(station.pose.hdg) },
  curvature: { words: 'the curvature', unit: '', of: ({ station }) => station.pose.curvature },
  roll: { words: 'the superelevation', unit: ' rad', of: ({ station }) => station.roll },
  offset: { words: 'the lane offset', unit: ' m', of: ({ road, station }) => valueAt(road.laneOffset, station.s) },
  speed: { words: 'the speed limit', unit: ' km/h', of: speedOf },
  width: { words: 'the width', unit: ' m', needsLane: true, of: ({ edges }) => widthOf(edges!) },
  type: { words: 'the type', needsLane: true, of: ({ edges }) => edges!.lane.type },
  mark: { words: 'the mark', needsLane: true, of: markOf },
}

function pointOf({ station, edges }: Sample): number[] {
  return station.point(edges ? centreOf(edges) : 0)
}

function begun<T extends { s: number }>(records: T[], s: number): T | undefined {
  return records.findLast((record) => record.s <= s + SAME_S)
}

function speedOf({ road, station: { s }, edges }: Sample): number | undefined {
  const speed = (edges && begun(readLaneSpeeds(edges.lane), s)?.max) ?? begun(readRoadSpeeds(road.node), s)?.max
  return speed === undefined ? undefined : speed * KMH
}

function markOf({ station, edges }: Sample): string {
  const { node, s } = edges!.lane
  const marks = children(node, 'roadMark').map(({ attrs }) => ({ s: s + toNumber(attrs.sOffset), type: attrs.type }))
  return begun(marks, station.s)?.type ?? 'none'
}

const wanted = Object.fromEntries(
  Object.entries(QUANTITIES).map(([name, { unit }]) => [
    name,
    (unit === undefined ? wantedText : wantedNumber).optional(),
  ]),
)

const where = {
  road: id,
  s: z.union([z.number().nonnegative(), z.literal('end')], 'write a number of metres, or end'),
  lane: laneId.optional(),
}

export const measure = z
  .strictObject({ measure: z.strictObject({ ...wanted, ...where }) })
  .transform(({ measure: { road: roadId, s: at, lane, ...values } }, context): Condition => {
    const asked = Object.entries(values as Record<string, string>).map(([name, value]) => ({
      ...QUANTITIES[name]!,
      value,
    }))
    if (!asked.length) context.addIssue(`Measure one of ${Object.keys(QUANTITIES).join(', ')}`)
    if (lane === undefined && asked.some(({ needsLane }) => needsLane)) context.addIssue('Say which lane to measure')

    return ({ doc }) => {
      const road = roadById(doc, roadId)
      if (!road?.geometries.length) return `There is no road ${roadId} with a reference line.`
      const s = at === 'end' ? road.length : at
      if (s > road.length + SAME_S) return `Road ${roadId} ends before s = ${s}.`
      const section = inForce(road.sections, s)
      const edges = lane === undefined ? undefined : section && edgesOfLane(road, section, lane, s)
      const place = at === 'end' ? `At the end of road ${roadId}` : `At s = ${s} on road ${roadId}`
      if (lane !== undefined && !edges) return `${place}, there is no lane ${lane}.`
      const sample = { road, station: new Station(road, s), edges }
      const miss = asked.find(({ value, of }) => !fits(value, of(sample)))
      if (!miss) return undefined
      const found = miss.of(sample)
      const said = typeof found === 'number' ? `${Number(found.toFixed(4))}${miss.unit}` : (found ?? 'not stated')
      return `${place}, ${miss.words}${edges ? ` of lane ${lane}` : ''} is ${said}.`
    }
  })
