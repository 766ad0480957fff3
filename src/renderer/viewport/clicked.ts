import { create } from 'zustand'
import type { Point } from '../../shared/finding'

/** Where the map was last clicked, with either button. A menu's commands act there once the pointer has left. */
export const useClicked = create<{ point?: Point }>(() => ({}))
