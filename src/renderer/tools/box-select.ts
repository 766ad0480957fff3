// Selects the roads that a box on the screen touches.
import type { Point } from '../../shared/finding'
import { valueAt } from '../../shared/geometry/cubic'
import { referencePose } from '../../shared/geometry/reference-line'
import type { RoadSummary } from '../../shared/network/summary'
import type { Editor } from '../editor/editor'
import { wholesOf } from '../editor/selection'
import { boxOf } from '../viewport/extent'
import { placedRoad } from '../viewport/road-figures'
import type { Drag, Pointer } from '../viewport/tool'
import { viewOf } from '../viewport/view'

/** Metres between the points of a road that are tried, and how many at most. */
const STEP = 1
const MOST_STEPS = 2000

export function boxSelect(editor: Editor, from: Pointer): Drag {
  let to = from
  const span = (axis: 0 | 1): number[] => [from.pixel[axis], to.pixel[axis]].sort((a, b) => a - b)
  return {
    move: (pointer) => void (to = pointer),
    show() {
      const [[x0, y0], [x1, y1]] = [from.pixel, to.pixel]
      const corners: Pointer['pixel'][] = [
        [x0, y0],
        [x1, y0],
        [x1, y1],
        [x0, y1],
      ]
      return {
        figures: [
          { kind: 'area', ink: 'selected', points: corners.map((pixel) => to.onPlane(viewOf(editor).ground, pixel)) },
        ],
        hints: [
          ['Ctrl', 'add to the selection'],
          ['Esc', 'cancel'],
        ],
      }
    },
    finish() {
      const [[left, right], [top, bottom]] = [span(0), span(1)]
      /** One bit for each side of the box that a point lies beyond. */
      const beyond = (point: Point): number => {
        const pixel = to.pixelOf(point)
        if (!pixel) return 16
        return (
          +(pixel[0] < left!) | (+(pixel[0] > right!) << 1) | (+(pixel[1] < top!) << 2) | (+(pixel[1] > bottom!) << 3)
        )
      }
      const { keys: hidden } = viewOf(editor).hidden.getState()
      const touched = editor.analysis.roads().filter((road) => !hidden.has(road.key) && touches(editor, road, beyond))
      editor.select(wholesOf([...(to.mod ? editor.selection : []), ...touched]), 'viewport')
    },
    cancel() {},
  }
}

function touches(editor: Editor, { key }: RoadSummary, beyond: (point: Point) => number): boolean {
  const mesh = editor.analysis.meshes.get(key)
  if (!mesh) return false
  // The corners of its mesh settle most roads without reading them.
  const { min, max } = boxOf(mesh)
  const sides = [min, max].flatMap(({ x }) =>
    [min, max].flatMap(({ y }) => [min, max].map(({ z }) => beyond([x, y, z]))),
  )
  if (sides.reduce((a, b) => a & b)) return false
  if (!sides.some(Boolean)) return true
  const road = placedRoad(editor.doc, key)
  if (!road) return false
  const steps = Math.min(MOST_STEPS, Math.ceil(road.length / STEP))
  return Array.from({ length: steps + 1 }, (_, i) => (road.length * i) / steps).some((s) => {
    const { x, y } = referencePose(road, s)
    return !beyond([x, y, valueAt(road.elevation, s)])
  })
}
