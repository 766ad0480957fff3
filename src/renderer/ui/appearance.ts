// The size of the whole window, for a projector. A page cannot set its browser's zoom, so both hosts use that of CSS.
import { settings } from '../host/settings'

export const useZoom = settings('zoom', { zoom: 1 })

/** Pointer events and bounding rectangles count in the page's pixels. This gives those of styles and canvases. */
export function unzoomed(pixels: number): number {
  return pixels / useZoom.getState().zoom
}

/** The screen's pixels in one of a style's. */
export function pixelRatio(): number {
  return devicePixelRatio * useZoom.getState().zoom
}

function apply({ zoom }: { zoom: number }): void {
  document.documentElement.style.setProperty('--zoom', String(zoom))
}

apply(useZoom.getState())
useZoom.subscribe(apply)
