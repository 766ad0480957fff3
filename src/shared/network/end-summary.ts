import type { Point } from '../finding'
import { JUST_INSIDE, slopeAt } from '../geometry/cubic'
import { centreOf, laneEdges } from '../geometry/lane-edges'
import { Station } from '../geometry/station'
import type { End } from '../model/end'
import { permanentLinks, type LaneSection } from '../model/lanes'
import { sAt, sectionAtEnd, type Road, type RoadLink } from '../model/road'
import { pathTo } from '../xml/path'
import { laneEndOf, type LaneEnd } from './lane-end'

/** A lane end with all that is needed to judge its links. */
export interface LaneEndSummary extends LaneEnd {
  /** Of its `<lane>`. */
  path: string
  level: boolean
  /** The lanes that it names at this end. */
  links: number[]
  /** The direction of the lane's middle, towards greater s. */
  hdg: number
}

export interface EndSummary {
  link: Omit<RoadLink, 'node'> | undefined
  /** Of the reference line; undefined for a road that has none. */
  pose: { point: Point; hdg: number; slope: number } | undefined
  /** From left to right. */
  lanes: LaneEndSummary[]
}

/** Metres. The step over which a lane's sideways drift is measured. */
const DRIFT_STEP = 1e-4

export function summariseEnd(road: Road, end: End): EndSummary {
  const stated = road.links[end]
  const link = stated && {
    elementType: stated.elementType,
    elementId: stated.elementId,
    contactPoint: stated.contactPoint,
    elementS: stated.elementS,
  }
  if (!road.geometries.length) return { link, pose: undefined, lanes: [] }
  const s = sAt(road, end)
  const within = Math.max(0, s - JUST_INSIDE)
  const section = sectionAtEnd(road, end)
  const station = new Station(road, s, within, section)
  const { pose, z } = station
  return {
    link,
    pose: { point: [pose.x, pose.y, z], hdg: pose.hdg, slope: slopeAt(road.elevation, s, within) },
    lanes: section ? laneEnds(road, section, end, station) : [],
  }
}

function laneEnds(road: Road, section: LaneSection, end: End, atRoadEnd: Station): LaneEndSummary[] {
  const { hdg, curvature } = atRoadEnd.pose
  const s = end === 'start' ? section.s : section.end
  const within = Math.max(section.s, s - JUST_INSIDE)
  const station =
    s === atRoadEnd.s && within === Math.max(0, s - JUST_INSIDE) ? atRoadEnd : new Station(road, s, within, section)
  const ahead = laneEdges(road, section, s + DRIFT_STEP, within)
  const ends: LaneEndSummary[] = []
  for (const edges of laneEdges(road, section, s, within)) {
    const { lane, type, inner, outer, width, arrives, departs } = laneEndOf(road, station, edges, end)
    const t = centreOf(edges)
    const drift = (centreOf(ahead[ends.length]!) - t) / DRIFT_STEP
    const path = pathTo(road.node, edges.lane.node)
    const links = permanentLinks(edges.lane, end).map(({ id }) => id)
    const heading = hdg + (Math.atan(drift / (1 - curvature * t)) || 0)
    ends.push({ lane, type, inner, outer, width, arrives, departs, path, level: edges.lane.level, links, hdg: heading })
  }
  return ends
}
