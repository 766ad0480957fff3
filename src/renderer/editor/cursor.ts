import { create } from 'zustand'

/** A cross-section of one road, by its block's key. */
export interface Cursor {
  key: number
  s: number
}

/** The cursor that the viewport and the plots share. The state is the cursor itself: set it with `setCursor`. */
export const useCursor = create<Cursor | undefined>(() => undefined)

export function setCursor(cursor: Cursor | undefined): void {
  useCursor.setState(cursor, true)
}
