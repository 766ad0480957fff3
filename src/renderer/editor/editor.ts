// The open map and the one selection. Views read this store, and change it through the functions in this folder.
import { create } from 'zustand'
import { sameText } from '../../shared/document/difference'
import { parseDocument, type MapDocument } from '../../shared/document/document'
import type { MapFile } from '../../shared/document/file'
import { EMPTY_HISTORY, type History } from '../../shared/document/history'
import type { Place } from '../../shared/finding'
import type { FileRef } from '../../shared/host'

/** Where a selection was made. A view does not scroll to its own, and the camera moves only for a list's. */
export type SelectionSource = 'viewport' | 'xml' | 'list' | 'inspector' | 'history'

export interface OpenFile {
  name: string
  map: MapFile
  /** Where it lies, with the stamp of the state last seen there. Absent until an untitled map is saved. */
  ref?: FileRef
  /** The file on disk has gone, or holds someone else's change that the document lacks. */
  disk?: 'missing' | 'changed'
}

export interface EditorState {
  /** Undefined on the start page. */
  file: OpenFile | undefined
  /** Counts the maps opened, so that a view can tell a new map from an edit. */
  opened: number
  doc: MapDocument
  /** The document as it is on disk. */
  saved: MapDocument
  /** The document as it was opened, whatever has become of its file since. */
  original: MapDocument
  history: History
  /** The last is the one that the inspector shows. */
  selection: readonly Place[]
  selectionSource: SelectionSource
}

const NOTHING = parseDocument('')

export const useEditor = create<EditorState>(() => ({
  file: undefined,
  opened: 0,
  doc: NOTHING,
  saved: NOTHING,
  original: NOTHING,
  history: EMPTY_HISTORY,
  selection: [],
  selectionSource: 'list',
}))

/** Several views ask at each edit. */
let compared = { doc: NOTHING, saved: NOTHING, same: true }

export function isUnsaved({ file, doc, saved }: EditorState): boolean {
  if (doc !== compared.doc || saved !== compared.saved) compared = { doc, saved, same: sameText(saved, doc) }
  return !!file?.disk || !compared.same
}

/** A selection that comes with an edit, as in deleting, is not hurried into the panels. The edit has enough to do. */
export const isNoEdit = ({ doc }: EditorState, before: EditorState): boolean => doc === before.doc

export function select(selection: readonly Place[], selectionSource: SelectionSource): void {
  useEditor.setState({ selection, selectionSource })
}
