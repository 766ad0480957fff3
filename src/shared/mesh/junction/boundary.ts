// A junction's stated boundary and heights, in the world.
import { clamp } from '../../clamp'
import type { Point } from '../../finding'
import { inForce } from '../../geometry/cubic'
import { edgesOfLane, laneEdges } from '../../geometry/lane-edges'
import { toLocal } from '../../geometry/pose'
import { chordError, sample } from '../../geometry/sample'
import { Station } from '../../geometry/station'
import { dot, minus, mix, norm } from '../../geometry/vector'
import { readBoundary, readElevationGrid, type BoundarySegment, type ElevationGrid } from '../../model/junction-area'
import { readRoad, type Road } from '../../model/road'
import type { XmlNode } from '../../xml/node'
import type { Budget } from '../budget'
import type { Drape } from '../rows'

/** A junction with the roads that its boundary names. */
export interface Area {
  junction: XmlNode
  roads: Road[]
}

function roadOf({ roads }: Area, { road }: BoundarySegment): Road | undefined {
  return roads.find(({ id, geometries, sections }) => id === road && geometries.length && sections.length)
}

function jointEnds(road: Road, segment: Extract<BoundarySegment, { type: 'joint' }>): [Point, Point] {
  const s = clamp(segment.s, 0, road.length)
  const [first = -Infinity, last = Infinity] = segment.lanes
  const ts = laneEdges(road, inForce(road.sections, s)!, s)
    .filter(({ lane }) => (lane.id - first) * (lane.id - last) <= 0)
    .flatMap(({ inner, outer }) => [inner, outer])
    .sort((a, b) => a - b)
  const station = new Station(road, s)
  return [station.point(ts[0] ?? 0), station.point(ts.at(-1) ?? 0)]
}

/** Undefined where there is no boundary, or it names a road that is not there. */
export function boundaryRing(area: Area, tolerance: number, budget: Budget): Point[] | undefined {
  const ring = boundaryPieces(area, tolerance, budget)?.flat() ?? []
  return ring.length > 2 ? ring : undefined
}

/** The points of each segment, in the order of the ring. */
export function boundaryPieces(area: Area, tolerance: number, budget: Budget): Point[][] | undefined {
  const pieces: Point[][] = []
  for (const segment of readBoundary(area.junction)) {
    const road = roadOf(area, segment)
    if (!road) return undefined
    if (segment.type === 'joint') {
      pieces.push(jointEnds(road, segment))
      continue
    }
    const at = (s: number): Point => {
      budget.spend(1)
      return new Station(road, s).point(edgesOfLane(road, inForce(road.sections, s)!, segment.lane, s)?.outer ?? 0)
    }
    const [from, to] = [segment.from, segment.to].map((s) => clamp(s, 0, road.length)) as [number, number]
    pieces.push([...sample({ at, error: chordError }, Math.min(from, to), Math.max(from, to), tolerance)])
  }
  // Each piece is turned to meet its neighbours, since a joint does not say which way it runs.
  const gap = (point: Point, piece: Point[]): number =>
    Math.min(norm(minus(point, piece[0]!)), norm(minus(point, piece.at(-1)!)))
  return pieces.map((piece, i) => {
    const [before, after] = [pieces.at(i - 1)!, pieces[(i + 1) % pieces.length]!]
    const [start, end] = [piece[0]!, piece.at(-1)!]
    return gap(start, before) + gap(end, after) <= gap(end, before) + gap(start, after) ? piece : piece.toReversed()
  })
}

/** The grid's height, which blends into each joint's road over its transition. Undefined where there is no grid. */
export function gridDrape(area: Area): Drape | undefined {
  const grid = readElevationGrid(area.junction)
  const line = grid && readRoad(area.junction).geometries[0]
  if (!grid || !line) return undefined
  const joints = readBoundary(area.junction).flatMap((segment) => {
    const road = roadOf(area, segment)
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
