import type { Point } from '../finding'
import { JUST_INSIDE, slopeAt } from '../geometry/cubic'
import { laneEdges } from '../geometry/lane-edges'
import { Station } from '../geometry/station'
import type { End } from '../model/end'
import { permanentLinks, type LaneSection } from '../model/lanes'
import { sAt, sectionAtEnd, type Road, type RoadLink } from '../model/road'
import { pathTo } from '../xml/path'
import { sectionMouths, type Mouth } from './mouth'

/** A mouth with all that is needed to judge its links. */
export interface LaneEnd extends Mouth {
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
  mouths: LaneEnd[]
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
  if (!road.geometries.length) return { link, pose: undefined, mouths: [] }
  const s = sAt(road, end)
  const within = Math.max(0, s - JUST_INSIDE)
  const { pose, z } = new Station(road, s, within)
  const section = sectionAtEnd(road, end)
  return {
    link,
    pose: { point: [pose.x, pose.y, z], hdg: pose.hdg, slope: slopeAt(road.elevation, s, within) },
    mouths: section ? laneEnds(road, section, end, pose) : [],
  }
}

function laneEnds(road: Road, section: LaneSection, end: End, { hdg, curvature }: Station['pose']): LaneEnd[] {
  const s = end === 'start' ? section.s : section.end
  const within = Math.max(section.s, s - JUST_INSIDE)
  const here = laneEdges(road, section, s, within)
  const ahead = laneEdges(road, section, s + DRIFT_STEP, within)
  return sectionMouths(road, section, end).map((mouth, i): LaneEnd => {
    const { lane, inner, outer } = here[i]!
    const t = (inner + outer) / 2
    const drift = ((ahead[i]!.inner + ahead[i]!.outer) / 2 - t) / DRIFT_STEP
    // Spelt out, since a city holds some ten thousand, and an object that has grown takes far more room.
    return {
      lane: mouth.lane,
      type: mouth.type,
      inner: mouth.inner,
      outer: mouth.outer,
      width: mouth.width,
      arrives: mouth.arrives,
      departs: mouth.departs,
      path: pathTo(road.node, lane.node),
      level: lane.level,
      links: permanentLinks(lane, end).map(({ id }) => id),
      hdg: hdg + (Math.atan(drift / (1 - curvature * t)) || 0),
    }
  })
}
