// A click always draws, unless it is on a handle. Pointing at a road is enough to bring up its handles.
import { Route } from 'lucide-react'
import { blocksById } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import type { Editor } from '../../editor/editor'
import type { Figure } from '../../viewport/figures'
import { HANDLE_REACH } from '../../viewport/live-figures'
import { placedRoad } from '../../viewport/road-figures'
import type { Display, Pointer, Tool, ToolSession } from '../../viewport/tool'
import { viewOf } from '../../viewport/view'
import { endsAround, isFree } from '../road-ends'
import { Drawing, stopAt, type Stop } from './drawing'
import { pick, roadHandles, type RoadHandle } from './handles'
import { Options } from './options'
import { removePoint } from './points'
import { roadToolOf } from './state'

/** A click within this many pixels of the last is the second of a double click. */
const SAME_PLACE = 4

const HINTS: Display['hints'] = [
  ['Click', 'start a road'],
  ['Drag a handle', 'reshape'],
  ['Shift+click', 'select'],
]

function start(editor: Editor): ToolSession {
  let drawing: Drawing | undefined
  let pointer: Pointer | undefined
  /** The road that was last pointed at. It keeps its handles, since a corner lies off the road. */
  let hovered: number | undefined
  let clicked: Point | undefined

  function grips(): { handles: RoadHandle[]; figures: Figure[] } {
    const { doc, selection } = editor
    const shown = [...new Set([hovered, selection.length === 1 ? selection[0]!.key : undefined])].flatMap((key) => {
      const road = key === undefined ? undefined : placedRoad(doc, key)
      // Actions name a road by its id, which would reach its namesake.
      return road && blocksById(doc, 'road', road.id).length === 1 ? roadHandles(editor, key!, road) : []
    })
    return { handles: shown.flatMap(({ handles }) => handles), figures: shown.flatMap(({ figures }) => figures) }
  }

  function handleUnder({ pixelsTo }: Pointer, handles: RoadHandle[] = grips().handles): RoadHandle | undefined {
    return handles
      .filter(
        ({ point, coarsest = Infinity }) =>
          pixelsTo(point) <= HANDLE_REACH && viewOf(editor).metresPerPixel(point) <= coarsest,
      )
      .sort((a, b) => pixelsTo(a.point) - pixelsTo(b.point))[0]
  }

  function begin(at: Pointer): void {
    const [handle, stop] = [handleUnder(at), stopAt(editor, at)]
    if (handle?.picks && (at.shift || !stop.end)) return pick(editor, handle.picks)
    roadToolOf(editor).setState({ picked: undefined })
    editor.select(at.shift ? at.hits.slice(0, 1).map(({ place }) => ({ key: place.key, path: '' })) : [], 'viewport')
    if (!at.shift) [drawing, hovered] = [new Drawing(editor, stop), undefined]
  }

  function drawingKey(key: string, current: Drawing): boolean {
    if (key === 'Tab') current.switchField()
    else if (key === 'Backspace' || key === 'Delete') current.stops.pop()
    else if (key !== 'Enter' && key !== 'Escape') return false
    const done = key === 'Enter' && (current.typed ? current.place() : current.finish())
    if (done || key === 'Escape' || !current.stops.length) drawing = undefined
    clicked = undefined
    return true
  }

  return {
    move(to) {
      pointer = to
      if (!to) return
      if (clicked && to.pixelsTo(clicked) > SAME_PLACE) clicked = undefined
      if (drawing) return drawing.move(to)
      const key = to.hits.find(({ lane }) => lane)?.place.key
      const road = key === undefined ? undefined : placedRoad(editor.doc, key)
      if (road && road.junction === undefined && !handleUnder(to)) hovered = key
    },
    click(at) {
      const again = clicked && !drawing?.typed && !drawing?.onEnd
      clicked = at.point
      if (!drawing) {
        // The first click may have finished a road on a free end.
        if (!again || at.shift) begin(at)
      } else if (again) {
        if (drawing.stops.length > 1 && drawing.finish()) drawing = undefined
      } else if (drawing.place()) drawing = undefined
    },
    key(key) {
      if (drawing) return drawingKey(key, drawing)
      const { picked } = roadToolOf(editor).getState()
      if (!picked || !['Escape', 'Delete', 'Backspace'].includes(key)) return false
      const { doc } = editor
      if (key === 'Escape') roadToolOf(editor).setState({ picked: undefined })
      else if (typeof picked.at !== 'number') return false
      else removePoint(editor, placedRoad(doc, picked.key)!, picked.at)
      return true
    },
    show() {
      const ends = (pointer ? endsAround(editor, pointer, isFree) : []).map(({ summary }): Figure => ({
        kind: 'dot',
        point: summary.pose!.point,
        ink: 'related',
        radius: 3.5,
      }))
      if (drawing) {
        const display = drawing.show()
        return { ...display, figures: [...(display.refusal ? [] : ends), ...display.figures!] }
      }
      const { handles, figures } = grips()
      const under = pointer && handleUnder(pointer, handles)
      const offer = pointer ? clickOffer(stopAt(editor, pointer), under, pointer.shift) : {}
      return {
        handles: handles.map((each) => (each === under ? { ...each, title: offer.title ?? each.title } : each)),
        figures: [...ends, ...figures, ...(offer.figures ?? [])],
        hints: HINTS,
      }
    },
    isUnfinished: () => !!drawing,
    stop: () => roadToolOf(editor).setState({ picked: undefined }),
  }
}

/** Says what a click would do. On a handle it does so in the handle's own title, so that there is one label. */
function clickOffer(
  { point, end, road }: Stop,
  handle: RoadHandle | undefined,
  shift: boolean,
): { title?: string; figures?: Figure[] } {
  if (handle?.picks && (shift || !end)) return { title: `${handle.title}, click for its numbers` }
  if (shift || (handle && !end)) return {}
  const dot: Figure = { kind: 'dot', point, ink: end ? 'related' : 'selected', radius: end ? 8 : 3.5, hollow: !!end }
  if (handle) return { title: `${handle.title}, click to draw on`, figures: [dot] }
  const text = end ? `Click to continue road ${end.road.id}` : road && `Click to branch off road ${road}`
  return { figures: text ? [dot, { kind: 'label', point, text, raise: -28 }] : [dot] }
}

export const roadTool: Tool = { id: 'road', label: 'Road', key: 'R', icon: Route, Options, start }
