// The place that "here" means: under the pointer, or else where the map was last clicked.
import type { Point } from '../../../shared/finding'
import { project, type RoadPosition } from '../../../shared/geometry/project'
import { roadById } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { useClicked } from '../../viewport/clicked'
import { useEditor } from '../../editor/editor'
import { selectedRoads } from '../../editor/selected-roads'
import { useStage } from '../../viewport/current'

export function pointsHere(): Point[] {
  return [useStage.getState().stage?.hover.at?.pointer.point, useClicked.getState().point].filter((each) => !!each)
}

/** On a selected road. */
export function positionHere(): (RoadPosition & { road: Road }) | undefined {
  const roads = selectedRoads().flatMap((id) => roadById(useEditor.getState().doc, id) ?? [])
  return pointsHere()
    .flatMap(([x, y]) => roads.flatMap((road) => project(road, x, y).map((position) => ({ ...position, road }))))
    .find(({ lane }) => lane)
}
