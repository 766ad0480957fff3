// What the Width and Offset modes edit: a value along s, which has a point wherever a record starts.
import { widthPoints } from '../../../shared/actions/lane/width-points'
import { profilePoints } from '../../../shared/actions/records/profiles'
import type { ActionCall, Point } from '../../../shared/finding'
import { valueAt } from '../../../shared/geometry/cubic'
import { widthOf } from '../../../shared/geometry/lane-edges'
import type { Knot } from '../../../shared/geometry/pieces'
import { surfacePoint } from '../../../shared/geometry/station'
import type { Road } from '../../../shared/model/road'
import type { Editor } from '../../editor/editor'
import { edgesAt } from '../../viewport/road-figures'
import { roadPartAt } from '../../viewport/road-part'
import { editableRoad } from '../point-on-road'
import { courseOf } from './figures'

export interface Curve {
  name: 'Width' | 'Offset'
  road: Road
  /** Both ends are among them. */
  points: Knot[]
  /** The sign of t in which the value grows. */
  sign: number
  least: number
  valueAt(s: number): number
  /** Where the curve would run if it had this value at s. */
  place(s: number, value: number): Point
  /** `from` is the s of the point that this one replaces. */
  set(s: number, value: number, from?: number): ActionCall
  remove(s: number): ActionCall
}

/** Those of the selected lane, one for each section that it runs through. */
export function widthCurves(editor: Editor): Curve[] {
  const { doc, selection } = editor
  const place = selection.at(-1)
  const part = place && editableRoad(editor, place.key) && roadPartAt(doc, place)
  if (!part?.section || !part.lane?.id || !part.road.sections.includes(part.section)) return []
  const { road } = part
  return courseOf(road, part.section, part.lane).map(([section, lane]) => {
    const [ref, sign] = [{ road: road.id, section: section.index, lane: lane.id }, Math.sign(lane.id)]
    return {
      name: 'Width',
      road,
      points: widthPoints(road, section, lane),
      sign,
      least: 0,
      valueAt: (s) => widthOf(edgesAt(road, section, lane, s)),
      place: (s, width) => surfacePoint(road, s, edgesAt(road, section, lane, s).inner + sign * width),
      set: (s, width, from) => ({ action: 'set-width-point', ...ref, s, width, from }),
      remove: (s) => ({ action: 'remove-width-point', ...ref, s }),
    }
  })
}

/** That of the selected road. */
export function offsetCurves(editor: Editor): Curve[] {
  const place = editor.selection.at(-1)
  const road = place && editableRoad(editor, place.key)
  if (!road) return []
  return [
    {
      name: 'Offset',
      road,
      points: profilePoints(road, 'laneOffset'),
      sign: 1,
      least: -Infinity,
      valueAt: (s) => valueAt(road.laneOffset, s),
      place: (s, offset) => surfacePoint(road, s, offset),
      set: (s, offset, from) => ({ action: 'set-lane-offset', road: road.id, s, offset, from }),
      remove: (s) => ({ action: 'remove-profile-point', road: road.id, profile: 'laneOffset', s }),
    },
  ]
}
