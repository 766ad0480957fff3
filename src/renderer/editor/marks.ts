import { createStore } from 'zustand/vanilla'
import type { Place } from '../../shared/finding'
import type { EditorBase } from './state'

/** A cross-section of one road, by its block's key. */
export interface Cursor {
  key: number
  s: number
}

export interface MarksState {
  /** Shared by the viewport and the plots. */
  cursor?: Cursor
  /** The last on a selected road. It stays when the pointer leaves that, on its way to a plot. */
  lastCursor?: Cursor
  /** Elements that the XML pane lights up, without selecting them. */
  lit: readonly Place[]
}

/** What one view points out to the others, besides the selection. */
export class Marks {
  readonly state = createStore<MarksState>(() => ({ lit: [] }))

  constructor(private readonly editor: EditorBase) {}

  get cursor(): Cursor | undefined {
    return this.state.getState().cursor
  }

  setCursor(cursor: Cursor | undefined): void {
    const onSelected = cursor && cursor.key === this.editor.selection.at(-1)?.key
    this.state.setState({ cursor, ...(onSelected && { lastCursor: cursor }) })
  }
}
