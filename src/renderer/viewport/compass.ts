import { roundAbove } from '../ui/rounding'
import { FONT, type Painter } from './painter'

const MARGIN = 14
const RADIUS = 17
const SHORTEST_BAR = 48

/** The north arrow, and a scale bar that is true in the middle of the view. */
export function drawCompass({ context, camera, palette }: Painter): void {
  context.save()
  context.translate(MARGIN + RADIUS, camera.height - MARGIN - RADIUS)
  const scale = camera.metresPerPixel(camera.target.toArray())
  const length = roundAbove(scale * SHORTEST_BAR)
  const [from, to] = [RADIUS + 12.5, RADIUS + 12.5 + Math.round(length / scale)]
  const bar = new Path2D(`M${from} 4.5v5H${to}v-5`)
  const [amount, unit] = length >= 1000 ? [length / 1000, 'km'] : length >= 1 ? [length, 'm'] : [length * 100, 'cm']
  const text = `${Number(amount.toPrecision(1))} ${unit}`
  context.font = `500 11px ${FONT}`
  context.strokeStyle = palette.ground
  context.lineWidth = 3.5
  context.stroke(bar)
  context.strokeText(text, (from + to) / 2, -1)
  context.strokeStyle = context.fillStyle = palette.text
  context.lineWidth = 1
  context.stroke(bar)
  context.fillText(text, (from + to) / 2, -1)

  context.beginPath()
  context.arc(0, 0, RADIUS, 0, 2 * Math.PI)
  context.fillStyle = palette.plate
  context.strokeStyle = 'rgba(128, 136, 148, 0.4)'
  context.fill()
  context.stroke()
  context.fillStyle = palette.text
  context.font = `650 10px ${FONT}`
  context.fillText('N', 0, 1)
  context.rotate(camera.north)
  context.fillStyle = palette.inks.selected
  context.fill(new Path2D('M0 -15.5L4.5 -7.5H-4.5Z'))
  context.restore()
}
