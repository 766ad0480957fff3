import { create } from 'zustand'
import type { Point } from '../../shared/finding'

/** What the status bar says about the pointer and the active tool. */
export interface Readout {
  point: Point | undefined
  road: { id: string; lane: number | undefined; s: number; t: number; hdg: number; curvature: number } | undefined
  /** Keys and what they do, such as ["Esc", "cancel"]. */
  hints: [key: string, does: string][]
}

export const useReadout = create<Readout>(() => ({ point: undefined, road: undefined, hints: [] }))
