import { create } from 'zustand'
import type { Point } from '../../shared/finding'
import type { Stage } from './stage'

/** The window's stage. There is none on the start page, or without WebGL. */
export const useStage = create<{ stage: Stage | undefined }>(() => ({ stage: undefined }))

/** For a tool whose display has changed outside its own events, such as by a panel of options. */
export function redrawTool(): void {
  useStage.getState().stage?.redraw('pointer')
}

/** In the main view, for a tool whose figures keep their size on screen. */
export function metresPerPixelAt(point: Point): number {
  return useStage.getState().stage?.panes.main.metresPerPixel(point) ?? 1
}
