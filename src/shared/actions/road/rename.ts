import { z } from 'zod'
import { blocksById } from '../../document/document'
import { holders } from '../../network/mentions'
import { defineAction, id, index } from '../action'
import type { Edit } from '../edit'
import { findItem, reworkItem } from '../furniture/find-item'
import { road } from '../parameters'
import { claimId, reworkReferences } from '../references/references'
import { put } from '../tree'

const wanted = id.describe('The new id, which nothing of its kind may have yet.')

export const renameRoad = defineAction({
  name: 'rename-road',
  help: 'Gives a road another id. Every reference follows.',
  parameters: { road, id: wanted },
  movesNothing: true,
  run: (edit, { road, id }) => renameBlock(edit, 'road', road, id),
})

export const renameId = defineAction({
  name: 'rename-id',
  help: 'Gives a road, junction, controller, signal or object another id. Every reference follows, unless a namesake keeps the old id.',
  parameters: {
    element: z.enum(['road', 'junction', 'controller', 'signal', 'object']).describe('The kind of thing.'),
    from: id.describe('Its present id.'),
    id: wanted,
    occurrence: index
      .optional()
      .describe('Which of several with that id, from 0; for a signal or object, on its road.'),
    road: id.optional().describe('The road of a signal or object, where several roads have one with that id.'),
  },
  movesNothing: true,
  run(edit, { element, from, id, occurrence, road }) {
    if (element !== 'signal' && element !== 'object') return renameBlock(edit, element, from, id, occurrence)
    const item = { element, id: from, road, occurrence }
    findItem(edit, item)
    if (id === from) return
    claimId(edit, element, id)
    reworkItem(edit, item, (node) => put(node, { id }))
    if (!holders(edit.doc, element, from).length)
      reworkReferences(edit, element, [from], ({ node, attribute }) => put(node, { [attribute]: id }))
  },
})

export function renameBlock(
  edit: Edit,
  kind: 'road' | 'junction' | 'controller',
  from: string,
  id: string,
  occurrence?: number,
): void {
  const block = edit.block({ element: kind, id: from, occurrence })
  if (id === from) return
  claimId(edit, kind, id)
  edit.changeBlock(block, (draft, root) => draft.set(root, { id }))
  // On a road, a junction of -1 means none.
  if (blocksById(edit.doc, kind, from).length || (kind === 'junction' && from === '-1')) return
  reworkReferences(edit, kind, [from], ({ node, attribute }) => put(node, { [attribute]: id }))
}
