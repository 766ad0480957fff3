import { create } from 'zustand'

/** Where on the screen the menu for the selection is open. */
export const useContextMenu = create<{ at?: { x: number; y: number } }>(() => ({}))

export function openContextMenu(x: number, y: number): void {
  useContextMenu.setState({ at: { x, y } })
}
