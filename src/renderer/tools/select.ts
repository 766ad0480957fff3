import { MousePointer2 } from 'lucide-react'
import { samePlace } from '../../shared/document/place'
import type { Place, Point } from '../../shared/finding'
import type { Editor } from '../editor/editor'
import { toggled } from '../editor/selection'
import type { Hit } from '../viewport/layer'
import type { Display, Tool, ToolSession } from '../viewport/tool'
import { boxSelect } from './box-select'
import { laneEdgeHandle } from './lane-edge'
import { moveHandles } from './move-roads'

/** A click within this many pixels of the last is a click again. */
const SAME_PLACE = 4

const HINTS: Display['hints'] = [
  ['Click', 'select'],
  ['Shift+drag', 'box'],
  ['Drag', 'pan'],
  ['Right-drag', 'orbit'],
  ['F', 'frame'],
]

function start(editor: Editor): ToolSession {
  let last: { point: Point; hit: Hit | undefined } | undefined
  let hover: Place | undefined
  const wholeRoads = moveHandles(editor)
  return {
    drag: (from) => (from.shift ? boxSelect(editor, from) : undefined),
    move(pointer) {
      hover = pointer?.hits[0]?.place
    },
    show() {
      const { doc, selection } = editor
      const [place] = selection
      const clickedAt = samePlace(last?.hit?.place, place) ? last?.hit?.lane?.s : undefined
      const handle = place && selection.length === 1 ? laneEdgeHandle(editor, doc, place, clickedAt) : undefined
      return { handles: handle && [handle], ...wholeRoads(), hover, hints: HINTS }
    },
    click({ point, hits, shift, pixelsTo }) {
      const { selection } = editor
      const again = !shift && last && pixelsTo(last.point) <= SAME_PLACE
      const selected = again ? hits.findIndex(({ place }) => samePlace(place, selection.at(-1))) : -1
      const hit = hits[(selected + 1) % hits.length]
      last = { point, hit }
      if (!shift) editor.select(hit ? [hit.place] : [], 'viewport')
      else if (hit) editor.select(toggled(selection, hit.place), 'viewport')
    },
    key(key) {
      if (key !== 'Escape' || !editor.selection.length) return false
      editor.select([], 'viewport')
      return true
    },
  }
}

export const selectTool: Tool = {
  id: 'select',
  label: 'Select',
  key: 'V',
  icon: MousePointer2,
  cursor: 'default',
  start,
}
