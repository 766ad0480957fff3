// Selecting and moving what has been placed, and choosing the lanes that it applies to.
import { surfacePoint } from '../../../shared/geometry/station'
import { laneById } from '../../../shared/model/lanes'
import { readObjects } from '../../../shared/model/objects'
import { readSignals } from '../../../shared/model/signals'
import { pathTo } from '../../../shared/xml/path'
import type { Editor } from '../../editor/editor'
import { toggled } from '../../editor/selection'
import type { Figure } from '../../viewport/figures'
import { laneArea, lanePoint } from '../../viewport/road-figures'
import type { Display, Handle, Pointer, ToolSession } from '../../viewport/tool'
import { courseOf } from '../lane/figures'
import { pointOnRoad, sectionAt } from '../point-on-road'
import { previewOf } from '../preview'
import { itemAt, toggleLane, validLanes, type Item } from './item'
import { dragItem } from './move'

/** Metres before and beyond an item in which a click on a lane is about its validity. */
const NEAR = 20
/** A sign seen from above is a few pixels wide, so its foot is taken from this far. */
const FOOT_PIXELS = 10

export function selectedItems(editor: Editor): Item[] {
  const { doc, selection } = editor
  return selection.flatMap((place) => itemAt(doc, place) ?? [])
}

const footOf = ({ road, s, t }: Item): Handle['point'] => surfacePoint(road, s, t)

export function handlesOf(editor: Editor, items: Item[]): Handle[] {
  return items.map((item) => ({
    point: footOf(item),
    title: 'Drag to move',
    drag: (from) => dragItem(editor, item, from),
  }))
}

export function itemUnder(editor: Editor, pointer: Pointer): Item | undefined {
  const { doc } = editor
  const hit = pointer.hits.flatMap(({ place }) => itemAt(doc, place) ?? [])[0]
  const { key, road } = pointOnRoad(editor, pointer, NEAR) ?? {}
  if (hit || !road) return hit
  const away = ({ s, t }: { s: number; t: number }): number => pointer.pixelsTo(surfacePoint(road, s, t))
  const [nearest] = [...readSignals(road.node), ...readObjects(road.node)].sort((a, b) => away(a) - away(b))
  if (!nearest || away(nearest) > FOOT_PIXELS) return undefined
  return itemAt(doc, { key: key!, path: pathTo(road.node, nearest.node) })
}

export function pick(editor: Editor, { place }: Item, adding: boolean): void {
  editor.select(adding ? toggled(editor.selection, place) : [place], 'viewport')
}

/** The id, where the one selected item stands, of the lane near it that the pointer is on. */
function laneUnder(editor: Editor, pointer: Pointer): number | undefined {
  const [item, other] = selectedItems(editor)
  if (!item || other) return undefined
  const { road, s, place } = item
  const hit = pointer.hits.find(({ lane, place: { key } }) => lane && key === place.key)?.lane
  if (!hit || Math.abs(hit.s - s) > NEAR) return undefined
  const section = sectionAt(road, hit.s)
  const lane = laneById(section, hit.id)
  return lane && courseOf(road, section, lane).find(([each]) => each === sectionAt(road, s))?.[1].id
}

export function editing(editor: Editor): ToolSession {
  let over: { item?: Item; lane?: number } = {}
  const move = (pointer: Pointer | undefined): void => {
    const item = pointer && itemUnder(editor, pointer)
    over = item ? { item } : { lane: pointer && laneUnder(editor, pointer) }
  }
  return {
    move,
    show() {
      const items = selectedItems(editor)
      const hints: Display['hints'] = [
        ['Click', 'a signal or an object, or choose one from the palette'],
        ['Shift+click', 'several lights, to group them'],
      ]
      if (items.length === 1) hints[0] = ['Click', 'a lane beside it, to set its validity']
      const display = { handles: handlesOf(editor, items), hover: over.item?.place, hints }
      const [item] = items
      const section = item && sectionAt(item.road, item.s)
      const lane = section && over.lane ? laneById(section, over.lane) : undefined
      if (!item || !section || !lane) return display
      const { road, s } = item
      const { refusal } = previewOf(editor, [toggleLane(item, lane.id)])
      const text = `${validLanes(item).includes(lane.id) ? 'Leave out' : 'Apply to'} lane ${lane.id}`
      const figures: Figure[] = [
        laneArea(road, section, lane, 'guide', Math.max(section.s, s - NEAR), Math.min(section.end, s + NEAR)),
      ]
      if (!refusal) figures.push({ kind: 'label', point: lanePoint(road, section, lane, 0.5, s), text, raise: 24 })
      return { ...display, figures, refusal }
    },
    click(pointer) {
      move(pointer)
      if (over.item) pick(editor, over.item, pointer.shift)
      else if (over.lane) editor.edits.performOrSay('Set validity', [toggleLane(selectedItems(editor)[0]!, over.lane)])
      else if (!pointer.shift) editor.select([], 'viewport')
    },
    drag(from) {
      const item = itemUnder(editor, from)
      return item && dragItem(editor, item, from)
    },
  }
}
