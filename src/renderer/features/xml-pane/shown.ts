import type { MapDocument } from '../../../shared/document/document'
import { useEditor } from '../../editor/editor'

/** Holds the pane's document while that is a few steps behind a drag. */
export const lag: { doc?: MapDocument } = {}

/** The document that the pane's lines and columns refer to. */
export function shownDoc(): MapDocument {
  return lag.doc ?? useEditor.getState().doc
}
