// The grips of one road.
import { wrapAngle } from '../../../shared/geometry/pose'
import { surfacePoint } from '../../../shared/geometry/station'
import type { Road } from '../../../shared/model/road'
import type { Editor } from '../../editor/editor'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import type { Figure } from '../../viewport/figures'
import type { Handle } from '../../viewport/tool'
import { viewOf } from '../../viewport/view'
import { dragHeading, dragNewPoint, dragPoint, dragRadius } from './drags'
import { controlPoints } from './points'
import { along, lengthTo } from './snap'
import { roadToolOf, type RoadPoint } from './state'

/** `picks` is the point whose numbers a click on it shows. */
export type RoadHandle = Handle & { picks?: RoadPoint }

/** The length of a heading's arm, and the least distance between two grips. */
const PIXELS = { arm: 42, apart: 14 }

export function pick(editor: Editor, picked: RoadPoint): void {
  editor.select([{ key: picked.key, path: '' }], 'viewport')
  roadToolOf(editor).setState({ picked })
}

export function roadHandles(editor: Editor, key: number, road: Road): { handles: RoadHandle[]; figures: Figure[] } {
  const points = controlPoints(road)
  const { picked } = roadToolOf(editor).getState()
  const handles: RoadHandle[] = []
  const figures: Figure[] = []
  points.forEach((each, i) => {
    const { at, name, point, hdg, bend } = each
    const [before, after] = [points[i - 1], points[i + 1]]
    const room = Math.min(...[before, after].map((other) => (other ? lengthTo(point, other.point) : Infinity)))
    const picks = { key, at }
    const picking =
      (drag: Handle['drag']): Handle['drag'] =>
      (pointer) => (pick(editor, picks), drag(pointer))
    const isPicked = picked?.key === key && picked.at === at
    const pixel = viewOf(editor).metresPerPixel(point)
    if (isPicked) figures.push({ kind: 'dot', point, ink: 'related', radius: 9 })
    handles.push({
      point,
      picks,
      title: `${name} of road ${road.id}: drag to move`,
      coarsest: typeof at === 'number' && !isPicked ? room / PIXELS.apart : undefined,
      drag: picking((pointer) => dragPoint(editor, road, each, (before ?? after)!, pointer)),
    })
    if (bend) {
      figures.push({
        kind: 'line',
        points: [before!.point, point, after!.point],
        ink: 'selected',
        width: 1,
        dashed: true,
      })
      handles.push({
        point: bend.middle,
        picks,
        ink: 'related',
        title: `Radius ${Number(bend.radius.toFixed(2))} m: drag to change`,
        coarsest: lengthTo(point, bend.middle) / (PIXELS.apart / 2),
        drag: picking((pointer) => dragRadius(editor, road, each, pointer)),
      })
    } else if ((typeof at !== 'number' || isPicked) && room > 2 * PIXELS.apart * pixel) {
      const arm = Math.min(PIXELS.arm * pixel, room / 3) * (at === 'end' ? -1 : 1)
      const grip = along(point, hdg!, arm)
      figures.push({ kind: 'line', points: [point, grip], ink: 'guide', width: 1.5 })
      handles.push({
        point: grip,
        ink: 'guide',
        title: `Heading ${Number((wrapAngle(hdg!) * DEGREES_PER_RADIAN).toFixed(1))}°: drag to turn`,
        drag: picking(() => dragHeading(editor, road, each, arm)),
      })
    }
    if (!after) return
    const s = (each.s + after.s) / 2
    handles.push({
      point: surfacePoint(road, s, 0),
      ink: 'info',
      small: true,
      title: 'Drag to add a point',
      coarsest: (after.s - each.s) / (3 * PIXELS.arm),
      drag: (pointer) => dragNewPoint(editor, road, s, each, pointer),
    })
  })
  return { handles, figures }
}
