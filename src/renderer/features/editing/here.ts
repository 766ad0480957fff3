// The place that "here" means: under the pointer, or else where the map was last clicked.
import type { Point } from '../../../shared/finding'
import { project, type RoadPosition } from '../../../shared/geometry/project'
import { roadById } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import type { Editor } from '../../editor/editor'
import { selectedRoads } from '../../editor/selected-roads'
import { viewOf } from '../../viewport/view'

export function pointsHere(editor: Editor): Point[] {
  const { pointer, clicked } = viewOf(editor)
  return [pointer?.point, clicked?.point].filter((each) => !!each)
}

/** On a selected road. */
export function positionHere(editor: Editor): (RoadPosition & { road: Road }) | undefined {
  const roads = selectedRoads(editor).flatMap((id) => roadById(editor.doc, id) ?? [])
  return pointsHere(editor)
    .flatMap(([x, y]) => roads.flatMap((road) => project(road, x, y).map((position) => ({ ...position, road }))))
    .find(({ lane }) => lane)
}
