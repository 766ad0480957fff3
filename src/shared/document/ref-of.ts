import type { Block } from './block'
import { blocksById, type MapDocument } from './document'

/** How an action names a block. */
export interface BlockRef {
  element: string
  id?: string
  /** Which of several that share the id, from 0. */
  occurrence?: number
}

export function refOf(doc: MapDocument, block: Block): BlockRef {
  const namesakes = blocksById(doc, block.name, block.id)
  const occurrence = namesakes.findIndex(({ key }) => key === block.key)
  return {
    element: block.name,
    ...(block.id !== undefined && { id: block.id }),
    ...(namesakes.length > 1 && { occurrence }),
  }
}
