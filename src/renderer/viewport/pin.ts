// The pin that stands for findings. A large map has hundreds in view at each key, so each kind is painted once and copied.
import { pixelRatio } from '../ui/appearance'
import { PIN_RADIUS, PIN_RAISE, type Marker } from './markers'
import { FONT, type Painter } from './painter'

const SYMBOLS = { error: '×', warning: '!', info: 'i' }
const OUTLINE = `M0 ${PIN_RAISE}L-5.5 7.1A${PIN_RADIUS} ${PIN_RADIUS} 0 1 1 5.5 7.1Z`
/** From the middle of the head to the picture's top and sides, and to its bottom. */
const [AROUND, BELOW] = [PIN_RADIUS + 3, PIN_RAISE + 3]

const pictures = new Map<string, ImageBitmap>()
let paintedFor = ''

export function drawPins({ context, palette }: Painter, markers: readonly Marker[]): void {
  const ratio = pixelRatio()
  if (paintedFor !== (paintedFor = `${palette.plate} ${ratio} ${document.fonts.status}`)) pictures.clear()
  // Between the screen's pixels a picture would blur.
  const snapped = (middle: number): number => Math.round((middle - AROUND) * ratio) / ratio
  for (const { pixel, findings } of markers.toReversed()) {
    const [{ severity }, count] = [findings[0]!, findings.length]
    const text = count > 99 ? '99+' : count > 1 ? String(count) : SYMBOLS[severity]
    const name = severity + text
    if (!pictures.has(name))
      pictures.set(name, paint(palette.inks[severity], palette.plate, text, count > 99 ? 8 : count > 1 ? 10.5 : 13))
    const picture = pictures.get(name)!
    context.drawImage(picture, snapped(pixel[0]), snapped(pixel[1]), picture.width / ratio, picture.height / ratio)
  }
}

function paint(fill: string, edge: string, text: string, size: number): ImageBitmap {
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
  context.font = `700 ${size}px ${FONT}`
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.fillText(text, 0, 0.5)
  return canvas.transferToImageBitmap()
}
