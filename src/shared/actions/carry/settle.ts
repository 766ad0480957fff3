import type { MapDocument } from '../../document/document'
import type { Edit } from '../edit'
import { Pending } from '../pending'
import { settleJunction } from './in-junction'
import { keepNotes } from './notes'
import { placeStrays } from './strays'

/** Ends an action that began at `before`: places the items that lost their road, and restores the notes of `described`. */
export function settle(edit: Edit, before: MapDocument, described: MapDocument = before): void {
  edit.listening(undefined, () => {
    for (const id of edit.pending.junctions) settleJunction(edit, before, id)
    placeStrays(edit, before)
    keepNotes(edit, described)
  })
  edit.pending = new Pending()
}
