// The pin that stands for findings.
import { PIN_RADIUS, PIN_RAISE, type Marker } from './markers'
import { FONT, type Painter } from './painter'

const SYMBOLS = { error: '×', warning: '!', info: 'i' }
const OUTLINE = `M0 ${PIN_RAISE}L-5.5 7.1A${PIN_RADIUS} ${PIN_RADIUS} 0 1 1 5.5 7.1Z`

export function drawPins({ context, palette }: Painter, markers: readonly Marker[]): void {
  const outline = new Path2D(OUTLINE)
  for (const { pixel, findings } of markers.toReversed()) {
    const [{ severity }, count] = [findings[0]!, findings.length]
    context.save()
    context.translate(Math.round(pixel[0]), Math.round(pixel[1]))
    context.fillStyle = palette.inks[severity]
    context.strokeStyle = palette.plate
    context.lineWidth = 2.5
    context.stroke(outline)
    context.fill(outline)
    context.fillStyle = '#12151a'
    context.font = `700 ${count > 99 ? 8 : count > 1 ? 10.5 : 13}px ${FONT}`
    context.fillText(count > 99 ? '99+' : count > 1 ? String(count) : SYMBOLS[severity], 0, 0.5)
    context.restore()
  }
}
