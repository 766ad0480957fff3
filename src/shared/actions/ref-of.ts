import type { Block } from '../document/block'
import { blocksById, type MapDocument } from '../document/document'
import type { BlockRef } from './action'

/** How an action names a block. */
export function refOf(doc: MapDocument, block: Block): BlockRef {
  const namesakes = blocksById(doc, block.name, block.id)
  const occurrence = namesakes.findIndex(({ key }) => key === block.key)
  return {
    element: block.name,
    ...(block.id !== undefined && { id: block.id }),
    ...(namesakes.length > 1 && { occurrence }),
  }
}
