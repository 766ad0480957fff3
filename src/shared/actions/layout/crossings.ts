// Where a road crosses others, or ends on them.
import type { Block } from '../../document/block'
import type { MapDocument } from '../../document/document'
import { blocksById, blocksNamed } from '../../document/document'
import type { Point } from '../../finding'
import { overlap, roadBounds, type Bounds } from '../../geometry/bounds'
import { inForce } from '../../geometry/cubic'
import { laneEdges } from '../../geometry/lane-edges'
import { project } from '../../geometry/project'
import { surfacePoint } from '../../geometry/station'
import { pushTo } from '../../lists'
import { memoised } from '../../memo'
import { ENDS } from '../../model/end'
import { roadById, roadOf } from '../../model/lookup'
import { sAt, type Road } from '../../model/road'

export interface Crossing {
  /** On the road that was asked about. */
  s: number
  point: Point
  other: string
  otherS: number
  /** One passes over the other, so they do not meet. */
  flyover: boolean
}

/** Metres of height between two roads from which one is a bridge. */
export const FLYOVER = 2.5
/** Metres. A free end this near to a road's edge is meant to join it. */
const REACH = 1.5
/** Metres between samples, and along both roads between two crossings that are one. */
const STEP = 2
const SAME_PLACE = 20
const MAX_SAMPLES = 20_000
/** Metres: the side of a cell of the grid in which samples are looked up. */
const CELL = 16

const boundsOf = memoised((block: Block): Bounds | undefined => {
  const road = roadOf(block)
  return road && road.junction === undefined ? roadBounds(road) : undefined
})

/** How far a road's lanes reach from its reference line at s, to the right (negative) and to the left. */
export function reachAt(road: Road, s: number): [number, number] {
  const section = inForce(road.sections, s)
  const ts = section ? laneEdges(road, section, s).flatMap(({ inner, outer }) => [inner, outer]) : []
  return [Math.min(0, ...ts), Math.max(0, ...ts)]
}

interface Chord {
  s: number
  length: number
  from: Point
  to: Point
}

function chordsOf(road: Road): Chord[] {
  const count = Math.min(MAX_SAMPLES, Math.ceil(road.length / STEP))
  const length = road.length / count
  const points = Array.from({ length: count + 1 }, (_, i) => surfacePoint(road, i * length, 0))
  return points.slice(1).map((to, i) => ({ s: i * length, length, from: points[i]!, to }))
}

function cellsOf({ from, to }: Chord): string[] {
  const [xs, ys] = [0, 1].map((axis) => [...new Set([from, to].map((point) => Math.floor(point[axis]! / CELL)))])
  return xs!.flatMap((x) => ys!.map((y) => `${x} ${y}`))
}

function cross(a: Chord, b: Chord): [number, number] | undefined {
  const [ux, uy, vx, vy] = [a.to[0] - a.from[0], a.to[1] - a.from[1], b.to[0] - b.from[0], b.to[1] - b.from[1]]
  const [dx, dy, area] = [b.from[0] - a.from[0], b.from[1] - a.from[1], ux * vy - uy * vx]
  const [p, q] = [(dx * vy - dy * vx) / area, (dx * uy - dy * ux) / area]
  const inside = [p, q].every((part) => part > -1e-9 && part < 1 + 1e-9) && Math.abs(area) > 1e-6
  return inside ? [a.s + p * a.length, b.s + q * b.length] : undefined
}

/** Where the free ends of `road` lie on `other`, as stations of both. */
function endsOn(road: Road, other: Road): [number, number][] {
  return ENDS.filter((end) => !road.links[end]).flatMap((end) => {
    const [x, y] = surfacePoint(road, sAt(road, end), 0)
    return project(other, x, y).flatMap(({ s, t }): [number, number][] => {
      const [right, left] = reachAt(other, s)
      return t > right - REACH && t < left + REACH ? [[sAt(road, end), s]] : []
    })
  })
}

/** In ascending s. `among` spares a look at every road of the map. Connecting roads are passed over. */
export function findCrossings(doc: MapDocument, roadId: string, among?: readonly string[]): Crossing[] {
  const road = roadById(doc, roadId)
  const box = road && road.length > 0 && roadBounds(road)
  if (!box) return []
  const grid = new Map<string, Chord[]>()
  for (const chord of chordsOf(road)) for (const cell of cellsOf(chord)) pushTo(grid, cell, chord)

  const found: Crossing[] = []
  for (const block of among?.flatMap((id) => blocksById(doc, 'road', id)) ?? blocksNamed(doc, 'road')) {
    const near = boundsOf(block)
    if (!near || !overlap(near, box)) continue
    const other = roadOf(block)!
    if (!(other.length > 0)) continue
    const through = chordsOf(other).flatMap((b) =>
      cellsOf(b).flatMap((cell) => (grid.get(cell) ?? []).map((a) => cross(a, b)).filter((hit) => !!hit)),
    )
    const touching = [...endsOn(road, other), ...endsOn(other, road).map(([a, b]): [number, number] => [b, a])]
    for (const [s, otherS] of [...through, ...touching]) {
      if (other.id === road.id && otherS < s + SAME_PLACE) continue
      // Two ends that touch are linked, or ought to be.
      const atEnd = (each: Road, at: number): boolean => Math.min(at, each.length - at) < REACH
      if (atEnd(road, s) && atEnd(other, otherS) && !ENDS.some((end) => isThrough(road, other, end, s, otherS)))
        continue
      const same = (each: Crossing): boolean =>
        each.other === other.id && Math.abs(each.s - s) < SAME_PLACE && Math.abs(each.otherS - otherS) < SAME_PLACE
      const point = surfacePoint(road, s, 0)
      const flyover = Math.abs(point[2] - surfacePoint(other, otherS, 0)[2]) > FLYOVER
      if (!found.some(same)) found.push({ s, point, other: other.id, otherS, flyover })
    }
  }
  return found.sort((a, b) => a.s - b.s)
}

/** Whether one of two roads goes on, at this end, as a third. */
function isThrough(a: Road, b: Road, end: 'start' | 'end', aS: number, bS: number): boolean {
  const goesOn = (road: Road, s: number, other: Road): boolean =>
    Math.abs(sAt(road, end) - s) < REACH &&
    road.links[end]?.elementType === 'road' &&
    road.links[end].elementId !== other.id
  return goesOn(a, aS, b) || goesOn(b, bS, a)
}
