import { blockByKey } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import { ENDS } from '../../../shared/model/end'
import { roadById } from '../../../shared/model/lookup'
import type { Editor } from '../../editor/editor'
import { selectedRoads } from '../../editor/selected-roads'
import { wholesOf } from '../../editor/selection'
import { positionHere } from './here'

export function splitHere(editor: Editor): void {
  const here = positionHere(editor)
  if (!here) return editor.notices.say('Click or point at the place where the road is to be split.', 'refusal')
  editor.edits.performOrSay(
    'Split road',
    [{ action: 'split-road', road: here.road.id, s: Number(here.s.toFixed(2)) }],
    {
      select: () => wholesOf(editor.selection),
    },
  )
}

/** The roads that this one runs on into, outside junctions: first the one at its end. */
function neighbours(editor: Editor, id: string): string[] {
  const { doc } = editor
  const road = roadById(doc, id)
  if (!road || road.junction !== undefined) return []
  return ENDS.toReversed().flatMap((end) => {
    const link = road.links[end]
    const other = link?.elementType === 'road' ? roadById(doc, link.elementId) : undefined
    return other && other.junction === undefined && other.id !== id ? other.id : []
  })
}

export function canMerge(editor: Editor): boolean {
  const { doc, selection } = editor
  const block = selection[0] && blockByKey(doc, selection[0].key)
  return selection.length > 1 || (block?.name === 'road' && neighbours(editor, block.id ?? '').length > 0)
}

/** Each run of linked roads becomes one. A single road takes in its neighbour at the nearer end. */
export function mergeSelection(editor: Editor): void {
  const ids = selectedRoads(editor)
  if (ids.length === 1) {
    const here = positionHere(editor)
    ids.push(
      ...neighbours(editor, ids[0]!)
        .slice(here && here.s < here.road.length / 2 ? -1 : 0)
        .slice(0, 1),
    )
  }
  const left = new Set(ids)
  const calls: ActionCall[] = []
  for (const road of ids) {
    const run = left.delete(road) ? [road] : []
    for (const member of run) run.push(...neighbours(editor, member).filter((id) => left.delete(id)))
    calls.push(...run.slice(1).map((other): ActionCall => ({ action: 'merge-roads', road, with: other })))
  }
  if (!calls.length) return editor.notices.say('None of these roads runs on into another of them.', 'refusal')
  editor.edits.performOrSay('Merge roads', calls, {
    select: (doc) => wholesOf(editor.selection).filter(({ key }) => blockByKey(doc, key)),
  })
}
