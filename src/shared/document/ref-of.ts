import type { Block } from './block'
import { blocksById, type MapDocument } from './document'

/** How an action names a block. */
export function refOf(doc: MapDocument, block: Block): { element: string; id?: string; occurrence?: number } {
  const namesakes = blocksById(doc, block.name, block.id)
  const occurrence = namesakes.findIndex(({ key }) => key === block.key)
  return {
    element: block.name,
    ...(block.id !== undefined && { id: block.id }),
    ...(namesakes.length > 1 && { occurrence }),
  }
}
