import { blockByKey, blocksById } from '../../shared/document/document'
import type { Place } from '../../shared/finding'
import { junctionOf, roadById } from '../../shared/model/lookup'
import { keysInJunction } from '../viewport/highlight/junction'
import { useEditor } from './editor'

export function hasRoads(): boolean {
  const { doc, selection } = useEditor.getState()
  return selection.some(({ key }) => ['road', 'junction'].includes(blockByKey(doc, key)?.name ?? ''))
}

/** The ids of the roads that are selected, or of which a part is. A junction stands for its roads. */
export function selectedRoads(): string[] {
  const { doc, selection } = useEditor.getState()
  const ids = selection.flatMap(({ key }) => {
    const block = blockByKey(doc, key)
    if (block?.name !== 'junction') return block?.name === 'road' ? [block.id] : []
    const inside = keysInJunction(block.id ?? '').map((each) => blockByKey(doc, each)?.id)
    return inside.length ? inside : junctionOf(block)?.connections.flatMap((each) => [each.incomingRoad, each.road])
  })
  return [...new Set(ids)].filter((id) => id !== undefined).filter((id) => blocksById(doc, 'road', id).length)
}

/** The selected roads outside junctions, if there are any: actions bring along the connecting roads between them. */
export function leadingRoads(): string[] {
  const { doc } = useEditor.getState()
  const ids = selectedRoads()
  const outside = ids.filter((id) => roadById(doc, id)?.junction === undefined)
  return outside.length ? outside : ids
}

export function wholeBlocks(): Place[] {
  return [...new Set(useEditor.getState().selection.map(({ key }) => key))].map((key) => ({ key, path: '' }))
}
