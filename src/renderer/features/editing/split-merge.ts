import { blockByKey } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import { ENDS } from '../../../shared/model/end'
import { roadById } from '../../../shared/model/lookup'
import { useEditor } from '../../editor/editor'
import { performOrSay } from '../../editor/edits'
import { notify } from '../../ui/notices'
import { selectedRoads, wholeBlocks } from '../../editor/selected-roads'
import { positionHere } from './here'

export function splitHere(): void {
  const here = positionHere()
  if (!here) return notify('Click or point at the place where the road is to be split.', 'refusal')
  performOrSay('Split road', [{ action: 'split-road', road: here.road.id, s: Number(here.s.toFixed(2)) }], {
    select: wholeBlocks,
  })
}

/** The roads that this one runs on into, outside junctions: first the one at its end. */
function neighbours(id: string): string[] {
  const { doc } = useEditor.getState()
  const road = roadById(doc, id)
  if (!road || road.junction !== undefined) return []
  return ENDS.toReversed().flatMap((end) => {
    const link = road.links[end]
    const other = link?.elementType === 'road' ? roadById(doc, link.elementId) : undefined
    return other && other.junction === undefined && other.id !== id ? other.id : []
  })
}

export function canMerge(): boolean {
  const { doc, selection } = useEditor.getState()
  const block = selection[0] && blockByKey(doc, selection[0].key)
  return selection.length > 1 || (block?.name === 'road' && neighbours(block.id ?? '').length > 0)
}

/** Each run of linked roads becomes one. A single road takes in its neighbour at the nearer end. */
export function mergeSelection(): void {
  const ids = selectedRoads()
  if (ids.length === 1) {
    const here = positionHere()
    ids.push(
      ...neighbours(ids[0]!)
        .slice(here && here.s < here.road.length / 2 ? -1 : 0)
        .slice(0, 1),
    )
  }
  const left = new Set(ids)
  const calls: ActionCall[] = []
  for (const road of ids) {
    const run = left.delete(road) ? [road] : []
    for (const member of run) run.push(...neighbours(member).filter((id) => left.delete(id)))
    calls.push(...run.slice(1).map((other): ActionCall => ({ action: 'merge-roads', road, with: other })))
  }
  if (!calls.length) return notify('None of these roads runs on into another of them.', 'refusal')
  performOrSay('Merge roads', calls, { select: (doc) => wholeBlocks().filter(({ key }) => blockByKey(doc, key)) })
}
