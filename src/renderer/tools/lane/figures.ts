import { rowsOf, sideOf } from '../../../shared/actions/lane/renumber'
import { wholeLane } from '../../../shared/actions/lane/rows'
import type { MapDocument } from '../../../shared/document/document'
import { project } from '../../../shared/geometry/project'
import { surfacePoint } from '../../../shared/geometry/station'
import { laneById, lanesOf, type Lane, type LaneSection } from '../../../shared/model/lanes'
import type { Road } from '../../../shared/model/road'
import type { Figure, Ink } from '../../viewport/figures'
import { laneArea, laneLine, placedRoad } from '../../viewport/road-figures'
import { sectionAt, type PointOnRoad } from '../point-on-road'

/** A lane in every section that it is linked through, or `only` in its own. */
export function courseOf(road: Road, section: LaneSection, lane: Lane, only?: boolean): [LaneSection, Lane][] {
  return wholeLane(rowsOf(road), { section, lane }, only).map(([row, each]) => [row.section, each])
}

export const areasOf = (road: Road, course: [LaneSection, Lane][], ink: Ink): Figure[] =>
  course.map(([section, lane]) => laneArea(road, section, lane, ink))

/** Where the edges of the lanes would run. */
export function edgesOf(road: Road, sections: LaneSection[]): Figure[] {
  return sections.flatMap((section) =>
    lanesOf(section).map((lane): Figure => {
      return { kind: 'line', points: laneLine(road, section, lane, 1), ink: 'guide', width: 1, dashed: true }
    }),
  )
}

/** The lane that would have this id just beyond s, or where it is refused, the edge that it would open from. */
export function newLaneFigures(after: MapDocument | undefined, { key, road, s }: PointOnRoad, id: number): Figure[] {
  const changed = after && placedRoad(after, key)
  if (!changed) {
    const section = sectionAt(road, s)
    const inner = section[sideOf(id)][Math.abs(id) - 2] ?? section.center
    return inner ? [{ kind: 'line', points: laneLine(road, section, inner, 1), ink: 'guide', width: 3 }] : []
  }
  // Making room in a junction may have cut the road's start back, which moves every s.
  const [x, y] = surfacePoint(road, Math.min(s + 0.02, road.length), 0)
  const at = changed.length === road.length ? s + 0.02 : (project(changed, x, y)[0]?.s ?? (s > road.length / 2 ? s : 0))
  const section = sectionAt(changed, at)
  const lane = laneById(section, id)
  const course = lane ? courseOf(changed, section, lane) : []
  const sections = course.map(([each]) => each)
  return [...areasOf(changed, course, 'guide'), ...edgesOf(changed, sections)]
}
