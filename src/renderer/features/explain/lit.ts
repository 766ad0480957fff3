import { create } from 'zustand'
import type { Place } from '../../../shared/finding'

/** The elements that the current step reads. */
export const useLit = create<{ places: Place[] }>(() => ({ places: [] }))
