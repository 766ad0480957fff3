// The ground that a road's traffic covers, coarsely, for finding roads that run through each other.
import { clamp } from '../clamp'
import type { Point } from '../finding'
import { laneEdges } from '../geometry/lane-edges'
import { referencePose } from '../geometry/reference-line'
import { Station } from '../geometry/station'
import { planDistance } from '../geometry/vector'
import { isDrivable, type LaneSection } from '../model/lanes'
import type { Road } from '../model/road'

/** Six numbers for each cut across the road: s, z, and x, y on the left and on the right. NaN ends a run of cuts. */
export type Footprint = number[]

/** The stretch of a footprint between two cuts. */
export interface Patch {
  s: number
  end: number
  /** Around the patch: left and right at its start, then right and left at its end. */
  corners: Point[]
  box: [minX: number, minY: number, maxX: number, maxY: number]
}

const CUT = 6
const NO_CUT = Array<number>(CUT).fill(NaN)
/** Metres taken off every side, so that roads that only touch do not overlap. */
const INSET = 0.5
const LONGEST_STEP = 16
const SHORTEST_STEP = 2
const CHORD_ERROR = 0.15
/** Metres. A cut this near the line between its neighbours is left out, up to the longest patch. */
const IN_LINE = 0.01
const LONGEST_PATCH = 4 * LONGEST_STEP
/** Metres. Beyond these a road's numbers are absurd, and it has no footprint. */
const LONGEST_ROAD = 200_000
const WIDEST_ROAD = 200

/** Empty for a connecting road, which may overlap others. */
export function footprintOf(road: Road): Footprint {
  const cuts: Footprint = []
  if (road.junction !== undefined || road.length > LONGEST_ROAD || !road.geometries.length) return cuts
  for (const section of road.sections) {
    const last = Math.min(section.end, road.length - INSET)
    let s = Math.max(section.s, INSET)
    if (s >= last) continue
    for (; s < last; s += stepFrom(road, s, last)) extend(cuts, cutAt(road, section, s))
    extend(cuts, cutAt(road, section, last))
    cuts.push(...NO_CUT)
  }
  return cuts
}

function extend(cuts: Footprint, cut: number[]): void {
  const first = cuts.length - 2 * CUT
  if (first >= 0 && cut[0]! - cuts[first]! <= LONGEST_PATCH) {
    const share = (cuts[first + CUT]! - cuts[first]!) / (cut[0]! - cuts[first]!)
    const inLine = (value: number, i: number): boolean =>
      Math.abs(cuts[first + i]! + share * (value - cuts[first + i]!) - cuts[first + CUT + i]!) < IN_LINE
    if (cut.every(inLine)) cuts.length -= CUT
  }
  cuts.push(...cut)
}

function stepFrom(road: Road, s: number, last: number): number {
  if (road.geometries.length === 1 && road.geometries[0]!.shape.kind === 'line') return LONGEST_STEP
  const bend = (ds: number): number => Math.abs(referencePose(road, Math.min(last, s + ds)).curvature)
  const curvature = Math.max(bend(0), bend(LONGEST_STEP / 2), bend(LONGEST_STEP)) || 0
  return clamp(Math.sqrt((8 * CHORD_ERROR) / curvature), SHORTEST_STEP, LONGEST_STEP)
}

function cutAt(road: Road, section: LaneSection, s: number): number[] {
  let left = -Infinity
  let right = Infinity
  for (const { lane, inner, outer } of laneEdges(road, section, s)) {
    if (!isDrivable(lane.type)) continue
    left = Math.max(left, inner - INSET, outer - INSET)
    right = Math.min(right, inner + INSET, outer + INSET)
  }
  if (!(left > right && left - right < WIDEST_ROAD)) return NO_CUT
  const station = new Station(road, s, s, section)
  const a = station.point(left)
  const b = station.point(right)
  return [s, (a[2] + b[2]) / 2, a[0], a[1], b[0], b[1]]
}

export function patchesOf(cuts: Footprint): Patch[] {
  const patches: Patch[] = []
  const corner = (cut: number, side: number): Point => [cuts[cut + side]!, cuts[cut + side + 1]!, cuts[cut + 1]!]
  for (let i = 0; i + CUT < cuts.length; i += CUT) {
    if (Number.isNaN(cuts[i]! + cuts[i + CUT]!)) continue
    const corners = [corner(i, 2), corner(i, 4), corner(i + CUT, 4), corner(i + CUT, 2)]
    const box: Patch['box'] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const point of corners) {
      box[0] = Math.min(box[0], point[0])
      box[1] = Math.min(box[1], point[1])
      box[2] = Math.max(box[2], point[0])
      box[3] = Math.max(box[3], point[1])
    }
    // A patch far longer than its stretch of s spans a gap in the reference line, not a piece of road.
    const diagonal = Math.sqrt((box[2] - box[0]) ** 2 + (box[3] - box[1]) ** 2)
    const along = planDistance(corners[0]!, corners[3]!)
    const [s, end] = [cuts[i]!, cuts[i + CUT]!]
    if (along < end - s + 2 * LONGEST_STEP && diagonal < 2 * WIDEST_ROAD) patches.push({ s, end, corners, box })
  }
  return patches
}

export function boxesOverlap(a: Patch['box'], b: Patch['box']): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]
}

/** Whether all of `a` is beyond one of the edges of `b`, which is quicker to see than what they share. */
function liesOutside(a: Patch, { corners }: Patch): boolean {
  for (let edge = 0; edge < 4; edge++) {
    let beyond = 0
    while (beyond < 4 && sideOf(a.corners[beyond]!, corners[edge]!, corners[(edge + 1) % 4]!) <= 0) beyond++
    if (beyond === 4) return true
  }
  return false
}

function sideOf(point: Point, from: Point, to: Point): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

/** A point that two patches share in plan, at the height of each. */
export function sharedPoint(a: Patch, b: Patch): [Point, Point] | undefined {
  if (liesOutside(a, b) || liesOutside(b, a)) return undefined
  let shared = a.corners
  b.corners.forEach((from, i) => (shared = leftOf(shared, from, b.corners[(i + 1) % 4]!)))
  if (!shared.length) return undefined
  const mean = (axis: 0 | 1): number => shared.reduce((sum, point) => sum + point[axis], 0) / shared.length
  const [x, y] = [mean(0), mean(1)]
  return [
    [x, y, heightAt(a, x, y)],
    [x, y, heightAt(b, x, y)],
  ]
}

/** The part of a polygon to the left of a line. */
function leftOf(polygon: Point[], from: Point, to: Point): Point[] {
  const side = (point: Point): number => sideOf(point, from, to)
  return polygon.flatMap((p, i): Point[] => {
    const q = polygon[(i + 1) % polygon.length]!
    const share = side(p) / (side(p) - side(q))
    const crossing: Point[] =
      side(p) > 0 !== side(q) > 0 ? [[p[0] + share * (q[0] - p[0]), p[1] + share * (q[1] - p[1]), 0]] : []
    return side(p) > 0 ? [p, ...crossing] : crossing
  })
}

function heightAt(patch: Patch, x: number, y: number): number {
  const [from, to] = [patch.corners[0]![2], patch.corners[3]![2]]
  return from + shareAt(patch, x, y) * (to - from)
}

/** The s of a point in a patch, roughly. */
export function sIn(patch: Patch, [x, y]: Point): number {
  return patch.s + shareAt(patch, x, y) * (patch.end - patch.s)
}

function shareAt({ corners }: Patch, x: number, y: number): number {
  const [from, to] = [corners[0]!, corners[3]!]
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  return clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy) || 0, 0, 1)
}
