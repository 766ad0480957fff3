// A junction's boundary joints and elevation grid, in the world.
import { clamp } from '../clamp'
import { parseBlock } from '../document/block'
import { blocksById, type MapDocument } from '../document/document'
import type { Point } from '../finding'
import { readBoundary, readElevationGrid, type BoundarySegment, type ElevationGrid } from '../model/junction-area'
import { roadById } from '../model/lookup'
import { readRoad, type Road } from '../model/road'
import type { XmlNode } from '../xml/node'
import { inForce } from './cubic'
import { laneEdges } from './lane-edges'
import { toLocal } from './pose'
import { Station } from './station'
import { dot, minus, mix } from './vector'

/** The height that replaces a road's own at a point. */
export type Drape = (point: Point) => number

/** A junction with the roads that its boundary names. */
export interface Area {
  junction: XmlNode
  roads: Road[]
}

export function roadOfSegment({ roads }: Area, { road }: BoundarySegment): Road | undefined {
  return roads.find(({ id, geometries, sections }) => id === road && geometries.length && sections.length)
}

export function jointEnds(road: Road, segment: Extract<BoundarySegment, { type: 'joint' }>): [Point, Point] {
  const s = clamp(segment.s, 0, road.length)
  const [first = -Infinity, last = Infinity] = segment.lanes
  const ts = laneEdges(road, inForce(road.sections, s)!, s)
    .filter(({ lane }) => (lane.id - first) * (lane.id - last) <= 0)
    .flatMap(({ inner, outer }) => [inner, outer])
    .sort((a, b) => a - b)
  const station = new Station(road, s)
  return [station.point(ts[0] ?? 0), station.point(ts.at(-1) ?? 0)]
}

/** The junction with this id, if it has an elevation grid. */
function griddedArea(doc: MapDocument, id: string | undefined): Area | undefined {
  const [block] = id === undefined ? [] : blocksById(doc, 'junction', id)
  const junction = block?.text.includes('elevationGrid') ? parseBlock(block).root : undefined
  return junction && { junction, roads: readBoundary(junction).flatMap(({ road }) => roadById(doc, road) ?? []) }
}

/** Gives each road the drape of its junction's grid, if it has one, and reads each grid once. */
export function drapesIn(doc: MapDocument): (road: Road) => Drape | undefined {
  const known = new Map<string | undefined, Drape | undefined>()
  return ({ junction }) => {
    const area = known.has(junction) ? undefined : griddedArea(doc, junction)
    if (!known.has(junction)) known.set(junction, area && gridDrape(area))
    return known.get(junction)
  }
}

/** The grid's height, which blends into each joint's road over its transition. Undefined where there is no grid. */
export function gridDrape(area: Area): Drape | undefined {
  const grid = readElevationGrid(area.junction)
  const line = grid && readRoad(area.junction).geometries[0]
  if (!grid || !line) return undefined
  const joints = readBoundary(area.junction).flatMap((segment) => {
    const road = roadOfSegment(area, segment)
    const blends = road && segment.type === 'joint' && segment.transitionLength > 0
    return blends ? [{ ends: jointEnds(road, segment), length: segment.transitionLength }] : []
  })
  return ([x, y]) => {
    const at = toLocal(line, { x, y, hdg: 0 })
    let z = bicubic(grid, (line.s + at.x - grid.sStart) / grid.spacing, at.y / grid.spacing)
    for (const {
      ends: [a, b],
      length,
    } of joints) {
      const across: Point = [b[0] - a[0], b[1] - a[1], 0]
      const foot = mix(a, b, clamp(dot(minus([x, y, 0], a), across) / dot(across, across) || 0, 0, 1))
      const share = Math.hypot(x - foot[0], y - foot[1]) / length
      if (share < 1) z = foot[2] + (z - foot[2]) * share * share * (3 - 2 * share)
    }
    return z
  }
}

function bicubic({ rows }: ElevationGrid, along: number, across: number): number {
  return spline(rows.length, along, (i) => {
    const { heights, center } = rows[i]!
    return spline(heights.length, center + across, (k) => heights[k]!)
  })
}

/** Catmull–Rom through values at 0, 1, 2…, which keeps an even slope even, and holds the last value beyond them. */
function spline(count: number, at: number, value: (index: number) => number): number {
  if (count < 2) return value(0)
  const place = clamp(at || 0, 0, count - 1)
  const i = Math.min(count - 2, Math.floor(place))
  const [b, c, u] = [value(i), value(i + 1), place - i]
  const [from, to] = [i ? (c - value(i - 1)) / 2 : c - b, i < count - 2 ? (value(i + 2) - b) / 2 : c - b]
  return b + u * (from + u * (3 * (c - b) - 2 * from - to + u * (from + to - 2 * (c - b))))
}
