import type { MapDocument } from '../../document/document'
import type { Edit } from '../edit'
import { Pending } from '../pending'
import { settleJunction } from './in-junction'
import { keepNotes } from './notes'
import { rehomeStrays } from './strays'

/** Sees to all that is pending since `before`. User data and comments are put back as they were in `described`. */
export function settle(edit: Edit, before: MapDocument, described: MapDocument = before): void {
  edit.listening(undefined, () => {
    for (const id of edit.pending.junctions) settleJunction(edit, before, id)
    rehomeStrays(edit, before)
    keepNotes(edit, described)
  })
  edit.pending = new Pending()
}
