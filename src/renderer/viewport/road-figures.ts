// Lines and areas that follow a road.
import { clamp } from '../../shared/clamp'
import { blockByKey, type MapDocument } from '../../shared/document/document'
import type { Point } from '../../shared/finding'
import { JUST_INSIDE, valueAt } from '../../shared/geometry/cubic'
import { laneEdges, sideEdges, type LaneEdges } from '../../shared/geometry/lane-edges'
import { segmentPose } from '../../shared/geometry/reference-line'
import { Station } from '../../shared/geometry/station'
import { distance, mix } from '../../shared/geometry/vector'
import type { End } from '../../shared/model/end'
import { drivesTowards, type Lane, type LaneSection } from '../../shared/model/lanes'
import { roadOf } from '../../shared/model/lookup'
import type { Geometry } from '../../shared/model/plan-view'
import type { LaneLayer, Road } from '../../shared/model/road'
import type { Area, Ink } from './figures'

/** How far a line may stray from the true curve, in metres. */
const CHORD_ERROR = 0.01
const LONGEST_STEP = 12
const MAX_STEPS = 1500
const MAX_HALVINGS = 5

/** The road of a block, if it has a place in the world. */
export function placedRoad(doc: MapDocument, key: number): Road | undefined {
  const road = roadOf(blockByKey(doc, key))
  return road?.geometries.length ? road : undefined
}

/** Points of a curve between two stations, closer together where it bends. */
export function sample(from: number, to: number, pointAt: (s: number, within: number) => Point): Point[] {
  const at = (s: number): Point => pointAt(s, clamp(s, from, to - JUST_INSIDE))
  const points = [at(from)]
  const steps = clamp(Math.ceil((to - from) / LONGEST_STEP), 2, MAX_STEPS)
  const reach = (s0: number, s1: number, end: Point, halvings: number): void => {
    const middle = at((s0 + s1) / 2)
    if (halvings && distance(middle, mix(points.at(-1)!, end)) > CHORD_ERROR) {
      reach(s0, (s0 + s1) / 2, middle, halvings - 1)
      reach((s0 + s1) / 2, s1, end, halvings - 1)
    } else points.push(end)
  }
  const station = (step: number): number => from + ((to - from) * step) / steps
  for (let step = 1; step <= steps; step++)
    reach(station(step - 1), station(step), at(station(step)), steps < MAX_STEPS ? MAX_HALVINGS : 1)
  return points.filter((point) => point.every(Number.isFinite))
}

/** One segment of the reference line, from its own start pose, so that a gap to the next shows. */
export function segmentLine(road: Road, geometry: Geometry): Point[] {
  return sample(geometry.s, geometry.s + geometry.length, (s, within) => {
    const { x, y } = segmentPose(geometry, s - geometry.s)
    return [x, y, valueAt(road.elevation, s, within)]
  })
}

function layerOf(road: Road, section: LaneSection): LaneLayer {
  return road.temporary?.sections.includes(section) ? road.temporary : road
}

export function edgesAt(road: Road, section: LaneSection, lane: Lane, s: number, within: number = s): LaneEdges {
  const layer = layerOf(road, section)
  const offset = valueAt(layer.laneOffset, s, within)
  const side = sideEdges(layer, lane.id > 0 ? section.left : section.right, s, within)
  return side.find((edges) => edges.lane === lane) ?? { lane, inner: offset, outer: offset }
}

/** `across` is 0 on the lane's inner edge and 1 on its outer. */
export function lanePoint(
  road: Road,
  section: LaneSection,
  lane: Lane,
  across: number,
  s: number,
  within: number = clamp(s, section.s, section.end - JUST_INSIDE),
): Point {
  const { inner, outer } = edgesAt(road, section, lane, s, within)
  return new Station(road, s, within, section).point(inner + (outer - inner) * across)
}

export function laneLine(
  road: Road,
  section: LaneSection,
  lane: Lane,
  across: number,
  from: number = section.s,
  to: number = section.end,
): Point[] {
  return sample(from, to, (s, within) => lanePoint(road, section, lane, across, s, within))
}

export function laneArea(road: Road, section: LaneSection, lane: Lane, ink: Ink, from?: number, to?: number): Area {
  const [inner, outer] = [laneLine(road, section, lane, 0, from, to), laneLine(road, section, lane, 1, from, to)]
  return { kind: 'area', ink, points: [...inner, ...outer.reverse()] }
}

/** The t of a section's left and right edge. */
export function spanAt(road: Road, section: LaneSection, s: number, within: number = s): [left: number, right: number] {
  const layer = layerOf(road, section)
  const ts = [valueAt(layer.laneOffset, s, within), ...laneEdges(layer, section, s, within).map(({ outer }) => outer)]
  return [Math.max(...ts), Math.min(...ts)]
}

/** The road's whole width between two stations. */
export function roadArea(
  road: Road,
  ink: Ink,
  from: number,
  to: number,
  sections: LaneSection[] = road.sections,
): Area {
  const inside = sections.filter((section) => section.end > from && section.s < to)
  const edge = (side: 0 | 1): Point[] =>
    inside.flatMap((section) =>
      sample(Math.max(from, section.s), Math.min(to, section.end), (s, within) =>
        new Station(road, s, within, section).point(spanAt(road, section, s, within)[side]),
      ),
    )
  return { kind: 'area', ink, points: [...edge(0), ...edge(1).reverse()] }
}

/** A lane's centre, in the order in which its traffic passes. */
export function drivenLine(road: Road, section: LaneSection, lane: Lane, from?: number, to?: number): Point[] {
  const points = laneLine(road, section, lane, 0.5, from, to)
  return drivesTowards(lane, road.rule, 'end') ? points : points.reverse()
}

/** Evenly spread stations about `spacing` apart, none on an end. */
export function spread(from: number, to: number, spacing: number): number[] {
  const count = clamp(Math.round((to - from) / spacing), 1, MAX_STEPS)
  return Array.from({ length: count }, (_, i) => from + ((to - from) * (i + 0.5)) / count)
}

/** The last `reach` metres of a section at one end. */
export function stub(section: LaneSection, end: End, reach: number): [from: number, to: number] {
  return end === 'start'
    ? [section.s, Math.min(section.end, section.s + reach)]
    : [Math.max(section.s, section.end - reach), section.end]
}
