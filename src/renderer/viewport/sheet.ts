import { isDark, pixelRatio } from '../ui/appearance'
import type { ViewCamera } from './camera'
import { Painter } from './painter'
import { paletteOf } from './palette'

/** A clear canvas over the picture, for figures. */
export class Sheet {
  readonly canvas = document.createElement('canvas')
  private readonly context = this.canvas.getContext('2d')!

  resize(width: number, height: number): void {
    this.canvas.width = Math.floor(width * pixelRatio())
    this.canvas.height = Math.floor(height * pixelRatio())
  }

  /** Wipes the sheet, and paints each pane. */
  draw(cameras: readonly ViewCamera[], paint: (painter: Painter) => void): void {
    const { context } = this
    const palette = paletteOf(isDark())
    context.reset()
    // Chromium may keep showing the old pixels of a canvas that is wiped and has nothing drawn on it.
    context.fillStyle = '#00000001'
    context.fillRect(0, 0, 1, 1)
    for (const camera of cameras) {
      context.save()
      context.scale(pixelRatio(), pixelRatio())
      context.translate(camera.left, 0)
      context.beginPath()
      context.rect(0, 0, camera.width, camera.height)
      context.clip()
      paint(new Painter(context, camera, palette))
      context.fillStyle = palette.divider
      if (camera.left) context.fillRect(0, 0, 1, camera.height)
      context.restore()
    }
  }
}
