// The theme and the zoom in force, for what CSS cannot style: the viewport, the plots and the XML pane. Both stand on the
// page's root element.
import { useSyncExternalStore } from 'react'

export const isDark = (): boolean => document.documentElement.dataset.theme === 'dark'

/** A page cannot set its browser's zoom, so both hosts use that of CSS. */
export const currentZoom = (): number => Number(document.documentElement.style.getPropertyValue('--zoom')) || 1

/** Pointer events and bounding rectangles count in the page's pixels. This gives those of styles and canvases. */
export const unzoomed = (pixels: number): number => pixels / currentZoom()

/** The screen's pixels in one of a style's. */
export const pixelRatio = (): number => devicePixelRatio * currentZoom()

/** Returns the function that stops it. */
export function watchAppearance(listener: () => void): () => void {
  const observer = new MutationObserver(listener)
  observer.observe(document.documentElement, { attributes: true })
  return () => observer.disconnect()
}

export function useAppearance<T>(read: () => T): T {
  return useSyncExternalStore(watchAppearance, read)
}
