import type { Point } from '../finding'
import { JUST_INSIDE } from '../geometry/cubic'
import { laneEdges, NARROWEST_USABLE, widthOf, type LaneEdges } from '../geometry/lane-edges'
import { Station } from '../geometry/station'
import { distance } from '../geometry/vector'
import type { End } from '../model/end'
import { drivesTowards, isDrivable, type LaneSection } from '../model/lanes'
import { sectionAtEnd, type Road } from '../model/road'

/** A lane's cross-section at one end of its lane section, as plain data. */
export interface LaneEnd {
  lane: number
  type: string
  inner: Point
  outer: Point
  width: number
  /** Whether traffic drives towards this end, and away from it. */
  arrives: boolean
  departs: boolean
}

/** From left to right. Empty for a road that has no reference line. */
export function sectionLaneEnds(road: Road, section: LaneSection, end: End): LaneEnd[] {
  if (!road.geometries.length) return []
  const s = end === 'start' ? section.s : section.end
  const within = end === 'start' ? s : Math.max(section.s, s - JUST_INSIDE)
  const station = new Station(road, s, within, section)
  return laneEdges(road, section, s, within).map((edges) => laneEndOf(road, station, edges, end))
}

export function laneEndOf({ rule }: Road, station: Station, edges: LaneEdges, end: End): LaneEnd {
  return {
    lane: edges.lane.id,
    type: edges.lane.type,
    inner: station.point(edges.inner),
    outer: station.point(edges.outer),
    width: widthOf(edges),
    arrives: drivesTowards(edges.lane, rule, end),
    departs: drivesTowards(edges.lane, rule, end === 'start' ? 'end' : 'start'),
  }
}

export function roadLaneEnds(road: Road, end: End): LaneEnd[] {
  const section = sectionAtEnd(road, end)
  return section ? sectionLaneEnds(road, section, end) : []
}

/** How far the worse of two corners misses its counterpart, whichever way round the lanes lie. */
export function laneEndGap(a: LaneEnd, b: LaneEnd): number {
  return Math.min(
    Math.max(distance(a.inner, b.inner), distance(a.outer, b.outer)),
    Math.max(distance(a.inner, b.outer), distance(a.outer, b.inner)),
  )
}

export function laneEndCentre({ inner, outer }: LaneEnd): Point {
  return [(inner[0] + outer[0]) / 2, (inner[1] + outer[1]) / 2, (inner[2] + outer[2]) / 2]
}

export function carriesTraffic({ type, width }: Pick<LaneEnd, 'type' | 'width'>): boolean {
  return width >= NARROWEST_USABLE && isDrivable(type)
}

/** Whether traffic can pass from one of two facing lanes into the other. */
export function flows(a: LaneEnd, b: LaneEnd): boolean {
  return (a.arrives && b.departs) || (a.departs && b.arrives)
}

/** Whether the lanes are of one kind, and their traffic agrees. */
export function continues(a: LaneEnd, b: LaneEnd): boolean {
  return isDrivable(a.type) ? isDrivable(b.type) && flows(a, b) : a.type === b.type
}
