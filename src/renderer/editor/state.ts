// What an editor holds, and what each of its parts is built on.
import type { StoreApi } from 'zustand/vanilla'
import { sameText } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import type { History } from '../../shared/document/history'
import { isGzipName, storageOf, type MapFile, type Storage } from '../../shared/document/file'
import type { Place } from '../../shared/finding'
import type { FileRef } from '../../shared/host'
import { memoised } from '../../shared/memo'
import type { Services } from './services'

/** Where a selection was made. A view does not scroll to its own, and the camera moves only for a list's. */
type SelectionSource = 'viewport' | 'xml' | 'list' | 'inspector' | 'history'

export interface OpenFile {
  name: string
  map: MapFile
  /** Where it lies, with the stamp of the state last seen there. Absent until an untitled map is saved. */
  ref?: FileRef
  /** The file on disk has gone, or holds someone else's change that the document lacks. */
  disk?: 'missing' | 'changed'
}

/** How the next save stores the map, which its present name has a say in. */
export const storageNow = ({ name, map }: OpenFile): Storage => ({
  ...storageOf(map),
  gzip: !!map.alwaysGzip || isGzipName(name),
})

export interface EditorState {
  file: OpenFile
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

export interface EditorBase extends Services {
  readonly state: StoreApi<EditorState>
  readonly doc: MapDocument
  readonly selection: readonly Place[]
  /** Aborted when the map is closed. */
  readonly signal: AbortSignal
  select(selection: readonly Place[], source: SelectionSource): void
}

export const isUnsaved = memoised(({ file, doc, saved }: EditorState): boolean => !!file.disk || !sameText(saved, doc))

/** Follows a store that outlives the listener. */
export function listen<T>(
  store: Pick<StoreApi<T>, 'subscribe'>,
  listener: (state: T, before: T) => void,
  signal: AbortSignal,
): void {
  signal.addEventListener('abort', store.subscribe(listener))
}
