// The pin that stands for findings. A city has hundreds in view at each key, so each kind is painted once and copied.
import type { Severity } from '../../shared/finding'
import { pixelRatio } from '../store/zoom'
import type { Pixel } from './camera'
import { FONT, type Painter } from './painter'

export const PIN_RADIUS = 9
/** A pin's head stands this many pixels above its place. */
export const PIN_RAISE = 16

const SYMBOLS = { error: '×', warning: '!', info: 'i' }
const OUTLINE = `M0 ${PIN_RAISE}L-5.5 7.1A${PIN_RADIUS} ${PIN_RADIUS} 0 1 1 5.5 7.1Z`
/** From the middle of the head to the picture's top and sides, and to its bottom. */
const [AROUND, BELOW] = [PIN_RADIUS + 3, PIN_RAISE + 3]

const pictures = new Map<string, ImageBitmap>()
let paintedFor = ''

/** `pixel` is the middle of its head. */
export function drawPin({ context, palette }: Painter, [x, y]: Pixel, severity: Severity, count: number): void {
  const ratio = pixelRatio()
  if (paintedFor !== (paintedFor = `${palette.plate} ${ratio}`)) forgetPictures()
  const name = `${severity} ${Math.min(count, 100)}`
  let picture = pictures.get(name)
  if (!picture) pictures.set(name, (picture = paint(palette.inks[severity], palette.plate, SYMBOLS[severity], count)))
  // Between the screen's pixels it would blur.
  const snapped = (middle: number): number => Math.round((middle - AROUND) * ratio) / ratio
  context.drawImage(picture, snapped(x), snapped(y), picture.width / ratio, picture.height / ratio)
}

function paint(fill: string, edge: string, symbol: string, count: number): ImageBitmap {
  const ratio = pixelRatio()
  const canvas = new OffscreenCanvas(Math.ceil(2 * AROUND * ratio), Math.ceil((AROUND + BELOW) * ratio))
  const context = canvas.getContext('2d')!
  const outline = new Path2D(OUTLINE)
  context.scale(ratio, ratio)
  context.translate(AROUND, AROUND)
  context.fillStyle = fill
  context.strokeStyle = edge
  context.lineWidth = 2.5
  context.lineJoin = 'round'
  context.stroke(outline)
  context.fill(outline)
  context.fillStyle = '#12151a'
  context.font = `700 ${count > 99 ? 8 : count > 1 ? 10.5 : 13}px ${FONT}`
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.fillText(count > 99 ? '99+' : count > 1 ? String(count) : symbol, 0, 0.5)
  return canvas.transferToImageBitmap()
}

function forgetPictures(): void {
  pictures.clear()
}

document.fonts.addEventListener('loadingdone', forgetPictures)
