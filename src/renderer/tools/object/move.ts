import { clamp } from '../../../shared/clamp'
import { surfacePoint } from '../../../shared/geometry/station'
import type { Editor } from '../../editor/editor'
import { roundTo } from '../../ui/rounding'
import { sample } from '../../viewport/road-figures'
import type { Drag, Pointer } from '../../viewport/tool'
import { liveDrag } from '../live-drag'
import { alongRoad } from '../point-on-road'
import type { Item } from './item'

/** A drag that strays by fewer pixels from going along or across the road leaves the other coordinate as it was. */
const STRAY_PIXELS = 6

/** A typed number is s or t, by the way that the drag has mostly gone. */
export function dragItem(editor: Editor, item: Item, from: Pointer): Drag {
  const { road, node, ref } = item
  editor.select([item.place], 'viewport')

  const [z, stray] = [from.point[2], STRAY_PIXELS * from.metresPerPixel]
  const grabbed = alongRoad(from, road, item.s, z)

  let axis: 's' | 't' = 's'
  return liveDrag(editor, `Move ${node.name}`, {
    start: { s: item.s, t: item.t },
    calls: (at) => [{ action: 'move-item', ...ref, ...at }],
    typed: () => axis,
    at(pointer, at) {
      const now = alongRoad(pointer, road, at.s, z)
      const [ds, dt] = [now.s - grabbed.s, now.t - grabbed.t]
      axis = Math.abs(dt) > Math.abs(ds) ? 't' : 's'
      const moved = (old: number, by: number, step: number): number =>
        pointer.mod ? roundTo(old + by, 0.001) : Math.abs(by) < stray ? old : roundTo(old + by, step)
      return { s: clamp(moved(item.s, ds, 0.5), 0, road.length), t: moved(item.t, dt, 0.05) }
    },
    show(at, moveTo) {
      const s = clamp(at.s, 0, road.length)
      const [point, other] = [surfacePoint(road, s, at.t), axis === 's' ? ('t' as const) : ('s' as const)]
      const track = sample(Math.min(s, item.s), Math.max(s, item.s), (each) => surfacePoint(road, each, at.t))
      return {
        figures: [
          { kind: 'line', points: [surfacePoint(road, s, 0), point], ink: 'guide', dashed: true },
          { kind: 'line', points: track, ink: 'guide', dashed: true },
          { kind: 'dot', point, ink: 'selected', radius: 6, hollow: true },
        ],
        entry: {
          point,
          label: `${other} ${roundTo(at[other], 0.001)} m · ${axis}`,
          value: at[axis],
          unit: 'm',
          set: (value) => moveTo({ ...at, [axis]: value }),
        },
      }
    },
  })
}
