import { clamp } from '../../shared/clamp'
import type { Point } from '../../shared/finding'
import { mix } from '../../shared/geometry/vector'
import type { Pixel, ViewCamera } from './camera'
import type { Area, Dot, Figure, Label, Line } from './figures'
import type { Palette } from './palette'

export const FONT = "'Inter Variable', system-ui, sans-serif"

const TINT = 0.3
const HOVER_TINT = 0.12
const LABEL_HEIGHT = 18
/** Labels reserve room in squares of this many pixels. */
const LABEL_CELL = 8
const CASING = 'rgba(10, 14, 20, 0.4)'

/** Draws figures into one pane of a 2D canvas, for one frame. */
export class Painter {
  private readonly taken = new Set<number>()

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: ViewCamera,
    readonly palette: Palette,
  ) {
    context.lineJoin = context.lineCap = 'round'
    context.textAlign = 'center'
    context.textBaseline = 'middle'
  }

  /** Areas go first and labels last, whatever their order. */
  draw(figures: readonly Figure[]): void {
    this.areas(figures.filter((figure) => figure.kind === 'area'))
    for (const figure of figures) if (figure.kind === 'line') this.line(figure)
    for (const figure of figures) if (figure.kind === 'dot') this.dot(figure)
    for (const figure of figures) if (figure.kind === 'label') this.label(figure)
  }

  /** The pixels of a line or ring, in the runs that lie in front of the camera. */
  private runs(points: readonly Point[], closed: boolean): Pixel[][] {
    const { camera } = this
    const views = points.map((point) => camera.toView(point))
    const runs: Pixel[][] = [[]]
    let before = closed ? views.at(-1) : undefined
    for (const view of views) {
      const [from, to] = [camera.clearance(before ?? view), camera.clearance(view)]
      if (from > 0 !== to > 0) {
        if (to > 0 && !closed) runs.push([])
        runs.at(-1)!.push(camera.viewToPixel(mix(before!, view, from / (from - to))))
      }
      if (to > 0) runs.at(-1)!.push(camera.viewToPixel(view))
      before = view
    }
    return runs.filter((run) => run.length > 1 && !this.outside(run))
  }

  private outside(run: Pixel[]): boolean {
    const { width, height } = this.camera
    return (
      run.every(([x]) => x < 0) ||
      run.every(([x]) => x > width) ||
      run.every(([, y]) => y < 0) ||
      run.every(([, y]) => y > height)
    )
  }

  /** Areas of one ink are filled together, so that the tint does not deepen where they overlap. */
  private areas(areas: Area[]): void {
    const { context } = this
    for (const ink of new Set(areas.map((area) => area.ink))) {
      const [fill, outline] = [new Path2D(), new Path2D()]
      for (const area of areas) {
        const [ring] = area.ink === ink ? this.runs(area.points, true) : []
        if (!ring) continue
        // Rings of opposite sense would cancel.
        if (signedArea(ring) < 0) ring.reverse()
        for (const path of area.borderless ? [fill] : [fill, outline]) trace(path, [...ring, ring[0]!])
      }
      context.fillStyle = context.strokeStyle = this.palette.inks[ink]
      context.globalAlpha = ink === 'hover' ? HOVER_TINT : TINT
      context.fill(fill)
      context.globalAlpha = ink === 'hover' ? 0.45 : 1
      context.lineWidth = ink === 'hover' ? 1 : 1.5
      context.stroke(outline)
      context.globalAlpha = 1
    }
  }

  private line({ points, ink, width = 1.5, dashed, arrow }: Line): void {
    const runs = this.runs(points, false)
    if (!runs.length) return
    const { context } = this
    const [path, head] = [new Path2D(), new Path2D()]
    for (const run of runs) trace(path, run)
    if (arrow && this.camera.toPixel(points.at(-1)!)) trace(head, arrowhead(runs.at(-1)!, 4 + 2 * width))
    const strokes = [[CASING, width + 1.5] as const, [this.palette.inks[ink], width] as const]
    for (const [style, lineWidth] of width > 1 ? strokes : strokes.slice(1)) {
      context.strokeStyle = style
      context.lineWidth = lineWidth
      if (dashed) context.setLineDash([5, 6])
      context.stroke(path)
      if (dashed) context.setLineDash([])
      if (arrow) context.stroke(head)
    }
  }

  private dot({ point, ink, radius = 3.5, hollow }: Dot): void {
    const pixel = this.camera.toPixel(point)
    if (!this.camera.holds(pixel, radius)) return
    const { context, palette } = this
    context.beginPath()
    context.arc(...pixel, radius, 0, 2 * Math.PI)
    context.fillStyle = hollow ? '#ffffff' : palette.inks[ink]
    context.strokeStyle = hollow ? palette.inks[ink] : palette.plate
    context.lineWidth = hollow ? 2.5 : 1.5
    context.fill()
    context.stroke()
  }

  private label({ point, text, ink, small, raise = 0 }: Label): void {
    const pixel = this.camera.toPixel(point)
    if (!this.camera.holds(pixel) || this.taken.has(cellOf(pixel[0], pixel[1] - raise))) return
    const { context, palette } = this
    context.font = small ? `600 10.5px ${FONT}` : `550 11.5px ${FONT}`
    const width = context.measureText(text).width + (small ? 4 : 12)
    const x = Math.round(clamp(pixel[0], width / 2, this.camera.width - width / 2))
    const y = Math.round(pixel[1] - raise)
    if (!this.reserve(x, y, width, small ? 10 : LABEL_HEIGHT)) return
    if (small) {
      context.strokeStyle = 'rgba(16, 20, 26, 0.8)'
      context.lineWidth = 3
      context.strokeText(text, x, y)
      context.fillStyle = palette.inks.paint
    } else {
      context.beginPath()
      context.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 5)
      context.fillStyle = palette.plate
      context.fill()
      context.strokeStyle = ink ? palette.inks[ink] : 'rgba(128, 136, 148, 0.55)'
      context.lineWidth = 1
      context.stroke()
      context.fillStyle = ink === 'error' ? palette.inks.error : palette.text
    }
    context.fillText(text, x, y + 0.5)
  }

  /** Claims the room around a pixel, unless some of it is taken. */
  private reserve(x: number, y: number, width: number, height: number): boolean {
    const cells: number[] = []
    for (let dx = 0; dx < width + LABEL_CELL; dx += LABEL_CELL)
      for (let dy = 0; dy < height + LABEL_CELL; dy += LABEL_CELL)
        cells.push(cellOf(x - width / 2 + Math.min(dx, width), y - height / 2 + Math.min(dy, height)))
    if (cells.some((cell) => this.taken.has(cell))) return false
    for (const cell of cells) this.taken.add(cell)
    return true
  }
}

function cellOf(x: number, y: number): number {
  return Math.floor(x / LABEL_CELL) * 4096 + Math.floor(y / LABEL_CELL)
}

function trace(path: Path2D, run: Pixel[]): void {
  run.forEach(([x, y], i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)))
}

function signedArea(ring: Pixel[]): number {
  return ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)![0] * y - ring.at(i - 1)![1] * x, 0)
}

function arrowhead(run: Pixel[], size: number): Pixel[] {
  const [x, y] = run.at(-1)!
  const [fromX, fromY] = run.findLast((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y) > size) ?? run[0]!
  const angle = Math.atan2(fromY - y, fromX - x)
  const barb = (turn: number): Pixel => [x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn)]
  return [barb(0.5), [x, y], barb(-0.5)]
}
