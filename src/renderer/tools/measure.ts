import { Ruler } from 'lucide-react'
import type { Point } from '../../shared/finding'
import { distance, mix } from '../../shared/geometry/vector'
import type { Editor } from '../editor/editor'
import { measured } from '../ui/format'
import type { Figure } from '../viewport/figures'
import { lanePoint } from '../viewport/road-figures'
import { roadPartAt } from '../viewport/road-part'
import type { Display, Pointer, Tool, ToolSession } from '../viewport/tool'

const SNAP_PIXELS = 7
/** A smaller difference in height, in metres, is not worth stating. */
const LEVEL = 0.005

/** The pointer's point, or the lane's edge or corner that it is close to. */
function snapped(editor: Editor, { point, hits: [hit], mod, pixelsTo }: Pointer): Point {
  const { road, section, lane } = (hit && roadPartAt(editor.doc, hit.place)) ?? {}
  if (mod || !hit?.lane || !road || !section || !lane) return point
  for (const stations of [[section.s, section.end], [hit.lane.s]]) {
    const [nearest] = stations
      .flatMap((s) => [0, 1].map((across) => lanePoint(road, section, lane, across, s)))
      .sort((a, b) => pixelsTo(a) - pixelsTo(b))
    if (pixelsTo(nearest!) <= SNAP_PIXELS) return nearest!
  }
  return point
}

function describe(from: Point, to: Point): string {
  const rise = to[2] - from[2]
  const length = measured(distance(from, to))
  return Math.abs(rise) < LEVEL ? length : `${length}, ${rise > 0 ? 'up' : 'down'} ${measured(Math.abs(rise))}`
}

function figuresOf(points: Point[]): Figure[] {
  const legs = points.slice(1).map((to, i): [Point, Point] => [points[i]!, to])
  const total = legs.reduce((sum, leg) => sum + distance(...leg), 0)
  const figures: Figure[] = [{ kind: 'line', points, ink: 'related', width: 2 }]
  for (const point of points) figures.push({ kind: 'dot', point, ink: 'related', radius: 4 })
  if (legs.length > 1)
    figures.push({ kind: 'label', point: points.at(-1)!, text: `Total ${measured(total)}`, ink: 'related', raise: 20 })
  for (const leg of legs) figures.push({ kind: 'label', point: mix(...leg), text: describe(...leg), raise: 14 })
  return figures
}

function start(editor: Editor): ToolSession {
  let points: Point[] = []
  let next: Point | undefined
  let finished = false
  const hints = (): Display['hints'] =>
    points.length && !finished
      ? [
          ['Click', 'add a point'],
          ['Backspace', 'remove one'],
          ['Enter', 'finish'],
          ['Esc', 'clear'],
        ]
      : [
          ['Click', 'start measuring'],
          ['Ctrl', 'no snapping'],
          ['Esc', points.length ? 'clear' : 'back to Select'],
        ]
  return {
    show: () => ({ figures: figuresOf(next && !finished ? [...points, next] : points), hints: hints() }),
    move(pointer) {
      next = pointer && snapped(editor, pointer)
    },
    click(pointer) {
      if (finished) points = []
      const last = points.at(-1)
      finished = last !== undefined && pointer.pixelsTo(last) <= SNAP_PIXELS && points.length > 1
      if (!finished) points.push(snapped(editor, pointer))
      next = undefined
    },
    key(key) {
      if (!points.length) return false
      if (key === 'Escape') points = []
      else if (key === 'Backspace') points.pop()
      else if (key !== 'Enter') return false
      finished = key === 'Enter'
      return true
    },
  }
}

export const measure: Tool = { id: 'measure', label: 'Measure', key: 'M', icon: Ruler, start }
