// What a lane section shows to the one that it touches.
import { centreOf, laneEdges, NO_WIDTH, widthOf } from '../../geometry/lane-edges'
import { knotAt, NEAR_S, type Knot } from '../../geometry/pieces'
import type { Pose } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import type { End } from '../../model/end'
import type { Lane, LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { widthPieces } from '../records/widths'

/** One end of a section. `at` is the section's place along s, and counts from the road's end if negative. */
export interface Side {
  road: string
  at: number
  end: End
}

export interface LaneAtEnd {
  lane: Lane
  width: Knot
  /** The t of its middle. */
  middle: number
  open: boolean
}

export interface SectionEnd {
  section: LaneSection
  end: End
  s: number
  pose: Pose
  elevation: Knot
  superelevation: Knot
  laneOffset: Knot
  /** From left to right. */
  lanes: LaneAtEnd[]
}

/** Metres and radians. */
export const UNCHANGED = 1e-7

export const sideAt = (road: string, end: End): Side => ({ road, at: end === 'end' ? -1 : 0, end })

export function sectionEndOf(road: Road, { at, end }: Omit<Side, 'road'>): SectionEnd {
  const section = road.sections.at(at)!
  const arriving = end === 'end'
  const s = arriving ? section.end : section.s
  const within = arriving ? s - NEAR_S : s
  return {
    section,
    end,
    s,
    pose: referencePose(road, s, within),
    elevation: knotAt(road.elevation, s, arriving),
    superelevation: knotAt(road.lateral.superelevation, s, arriving),
    laneOffset: knotAt(road.laneOffset, s, arriving),
    lanes: laneEdges(road, section, s, within).map((edges) => ({
      lane: edges.lane,
      width: knotAt(widthPieces(road, section, edges.lane), s, arriving),
      middle: centreOf(edges),
      open: widthOf(edges) > NO_WIDTH,
    })),
  }
}

export const sameKnot = (a: Omit<Knot, 's'>, b: Omit<Knot, 's'>): boolean =>
  Math.abs(a.value - b.value) < UNCHANGED && Math.abs(a.slope - b.slope) < UNCHANGED

/** Whether the lanes that have a width are of the same kinds and widths, on the same sides. */
export function sameLanes(a: SectionEnd, b: SectionEnd): boolean {
  const [ours, theirs] = [a, b].map(({ lanes }) => lanes.filter(({ open }) => open)) as [LaneAtEnd[], LaneAtEnd[]]
  const same = ({ lane, width }: LaneAtEnd, other: LaneAtEnd): boolean =>
    lane.type === other.lane.type &&
    lane.id > 0 === other.lane.id > 0 &&
    Math.abs(width.value - other.width.value) < UNCHANGED
  return ours.length === theirs.length && ours.every((lane, i) => same(lane, theirs[i]!))
}
