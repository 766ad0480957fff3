// A road's ends, corners and knots in one list, and the actions that change them.
import { handlesOf } from '../../../shared/actions/geometry/handles'
import type { ActionCall, Point } from '../../../shared/finding'
import { valueAt } from '../../../shared/geometry/cubic'
import { memoised } from '../../../shared/memo'
import type { Road } from '../../../shared/model/road'
import type { Editor } from '../../editor/editor'
import { roadToolOf, type RoadPoint } from './state'

export interface ControlPoint {
  at: RoadPoint['at']
  name: string
  s: number
  point: Point
  /** Along s. A corner has none. */
  hdg?: number
  bend?: { radius: number; middle: Point }
}

/** In order of s. */
export const controlPoints = memoised((road: Road): ControlPoint[] => {
  const handles = handlesOf(road)
  if (!handles) return []
  const lift = ({ x, y }: { x: number; y: number }, s: number): Point => [x, y, valueAt(road.elevation, s)]
  const { start, end } = handles.ends
  return [
    { at: 'start', name: 'Start', s: 0, point: lift(start, 0), hdg: start.hdg },
    ...handles.points.map((each, at): ControlPoint => {
      const common = { at, s: each.s, point: lift(each, each.s) }
      return each.kind === 'knot'
        ? { ...common, name: 'Point', hdg: each.hdg }
        : { ...common, name: 'Corner', bend: { radius: each.radius, middle: lift(each.middle, each.s) } }
    }),
    { at: 'end', name: 'End', s: road.length, point: lift(end, road.length), hdg: end.hdg },
  ]
})

export function moveCall(road: Road, at: RoadPoint['at'], to: { x?: number; y?: number; hdg?: number }): ActionCall {
  return typeof at === 'number'
    ? { action: 'move-road-point', index: at, road: road.id, ...to }
    : { action: 'move-road-end', end: at, road: road.id, ...to }
}

/** A road's end has no radius. */
export function radiusCalls(road: Road, at: RoadPoint['at'], radius: number): ActionCall[] {
  return typeof at === 'number' ? [{ action: 'set-road-radius', road: road.id, index: at, radius }] : []
}

export function removePoint(editor: Editor, road: Road, index: number): void {
  editor.edits.performOrSay('Remove point', [{ action: 'remove-road-point', road: road.id, index }])
  roadToolOf(editor).setState({ picked: undefined })
}
