// The ends of roads as things to point at.
import type { Point } from '../../shared/finding'
import { mix } from '../../shared/geometry/vector'
import { ENDS, type End, type RoadEnd } from '../../shared/model/end'
import { laneEndCentre } from '../../shared/network/lane-end'
import type { EndSummary, RoadSummary } from '../../shared/network/summary'
import type { Editor } from '../editor/editor'
import type { Pointer } from '../viewport/tool'
import { viewOf } from '../viewport/view'

export interface ShownEnd {
  ref: RoadEnd
  road: RoadSummary
  summary: EndSummary
  /** In the middle of the road's width, at its very end. */
  point: Point
  /** A little way into the road, so that two ends that touch can be told apart. */
  grip: Point
}

const MOST_ENDS = 80
const INSET = { metres: 5, pixels: 13 }
const REACH_PIXELS = 13

/** The ends nearest the pointer, the nearest first. */
export function endsAround(
  editor: Editor,
  pointer: Pointer,
  wanted: (road: RoadSummary, end: End) => boolean,
): ShownEnd[] {
  const { keys: hidden } = viewOf(editor).hidden.getState()
  const near: { road: RoadSummary; end: End; away: number }[] = []
  for (const road of editor.analysis.roads()) {
    for (const end of ENDS) {
      const point = road.ends[end].pose?.point
      if (point && !hidden.has(road.key) && wanted(road, end))
        near.push({ road, end, away: (point[0] - pointer.point[0]) ** 2 + (point[1] - pointer.point[1]) ** 2 })
    }
  }
  return near
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_ENDS)
    .map(({ road, end }) => shownEnd(road, end, pointer.metresPerPixel))
}

function shownEnd(road: RoadSummary, end: End, metresPerPixel: number): ShownEnd {
  const summary = road.ends[end]
  const { lanes, pose } = summary
  const point = lanes.length ? mix(laneEndCentre(lanes[0]!), laneEndCentre(lanes.at(-1)!)) : pose!.point
  const inset =
    Math.min(road.length / 3, Math.max(Math.min(INSET.metres, road.length / 6), INSET.pixels * metresPerPixel)) *
    (end === 'start' ? 1 : -1)
  const grip: Point = [point[0] + inset * Math.cos(pose!.hdg), point[1] + inset * Math.sin(pose!.hdg), point[2]]
  return { ref: { road: road.id, end }, road, summary, point, grip }
}

/** Of things that have a grip, the one that the pointer is on. */
export function gripped<T extends { grip: Point }>(pointer: Pointer, things: readonly T[]): T | undefined {
  const away = ({ grip }: T): number => pointer.pixelsTo(grip)
  return things.filter((each) => away(each) <= REACH_PIXELS).sort((a, b) => away(a) - away(b))[0]
}

/** For ends that touch no other, the very end serves as well as its grip. */
export function pointedAt(pointer: Pointer, ends: readonly ShownEnd[]): ShownEnd | undefined {
  return gripped(pointer, ends) ?? ends.find(({ point }) => pointer.pixelsTo(point) <= REACH_PIXELS)
}

/** An end outside any junction that is linked to nothing. */
export function isFree(road: RoadSummary, end: End): boolean {
  return road.junction === undefined && !road.ends[end].link
}
