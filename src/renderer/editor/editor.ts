import { createStore } from 'zustand/vanilla'
import { EMPTY_HISTORY } from '../../shared/document/history'
import { memoised } from '../../shared/memo'
import { newId } from '../host/place'
import { Analysis } from './analysis'
import { Disk } from './disk'
import { Edits } from './edits'
import { Marks } from './marks'
import { Problems } from './problems'
import { Saving } from './saving'
import type { Services } from './services'
import type { EditorBase, EditorState, OpenFile } from './state'

/** One open map. It only holds its parts, and knows nothing of the page. */
export interface Editor extends EditorBase {
  /** Tells it from every other, as a React key. */
  readonly id: string
  readonly edits: Edits
  readonly analysis: Analysis
  readonly problems: Problems
  readonly disk: Disk
  readonly saving: Saving
  readonly marks: Marks
  dispose(): void
}

export function createEditor(services: Services, file: OpenFile): Editor {
  const { doc } = file.map
  const closing = new AbortController()
  const state = createStore<EditorState>(() => ({
    file,
    doc,
    saved: doc,
    original: doc,
    history: EMPTY_HISTORY,
    selection: [],
    selectionSource: 'list',
  }))
  const base: EditorBase = {
    ...services,
    state,
    signal: closing.signal,
    get doc() {
      return state.getState().doc
    },
    get selection() {
      return state.getState().selection
    },
    select: (selection, selectionSource) => state.setState({ selection, selectionSource }),
  }
  const [edits, analysis] = [new Edits(base), new Analysis(base)]
  const disk = new Disk(base, edits)
  return Object.assign(base, {
    id: newId(),
    edits,
    analysis,
    problems: new Problems(base, analysis, edits),
    disk,
    saving: new Saving(base, edits, disk),
    marks: new Marks(base),
    dispose: () => closing.abort(),
  })
}

/** For what a tool or a feature keeps about a map. Each editor gets its own, made when first asked for, and gone with it. */
export const editorPart = <Part>(create: (editor: Editor) => Part): ((editor: Editor) => Part) => memoised(create)
