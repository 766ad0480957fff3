import type { Editor } from '../editor/editor'
import { Annotations } from './annotations'
import { Hover } from './hover'
import { Picture } from './picture'
import type { ToolRunner } from './tool-runner'
import { DEPTHS, viewOf, type Depth, type Surface, type View } from './view'

/** A longer pause between frames, in seconds, does not make moving things jump. */
const LONGEST_FRAME = 0.25

/** Draws a view on the page: once in the frame after a change, and never otherwise. */
export class Stage implements Surface {
  readonly view: View
  readonly annotations: Annotations
  readonly hover: Hover
  private readonly picture: Picture
  private readonly canvases: HTMLCanvasElement[]
  private readonly drawSoon: () => void
  private stale: Depth = 'nothing'
  private lastFrame: number | undefined

  /** It lasts until `signal` is aborted. */
  constructor(
    readonly editor: Editor,
    readonly tools: ToolRunner,
    readonly element: HTMLElement,
    context: WebGL2RenderingContext,
    readonly signal: AbortSignal,
  ) {
    this.view = viewOf(editor)
    this.view.surface = this
    this.picture = new Picture(editor, context)
    this.annotations = new Annotations(editor, tools)
    this.hover = new Hover(editor, tools, this.annotations, element)
    this.drawSoon = editor.scheduler.deferred('frame', () => this.draw(), signal)
    this.canvases = [context.canvas as HTMLCanvasElement, this.annotations.still.canvas, this.annotations.live.canvas]
    element.append(...this.canvases)
    signal.addEventListener('abort', () => {
      this.view.surface = undefined
      this.picture.dispose()
      for (const canvas of this.canvases) canvas.remove()
    })
  }

  /** Nothing waits to be drawn, other than the next frame of something that moves. */
  get drawn(): boolean {
    const pinned = this.annotations.pinned === this.editor.problems.state.getState().findings
    return pinned && (this.stale === 'nothing' || this.lastFrame !== undefined)
  }

  redraw(what: Depth = 'picture'): void {
    if (DEPTHS.indexOf(what) > DEPTHS.indexOf(this.stale)) this.stale = what
    this.drawSoon()
  }

  focus(): void {
    this.element.focus()
  }

  snapshot(): OffscreenCanvas {
    // WebGL keeps its picture only until the task ends, so it is drawn and copied in one go.
    this.redraw()
    this.draw()
    const image = new OffscreenCanvas(this.canvases[0]!.width, this.canvases[0]!.height)
    for (const canvas of this.canvases) image.getContext('2d')!.drawImage(canvas, 0, 0)
    return image
  }

  resize(): void {
    const [width, height] = [Math.max(2, this.element.clientWidth), Math.max(2, this.element.clientHeight)]
    for (const each of [this.picture, this.annotations.still, this.annotations.live]) each.resize(width, height)
    this.view.panes.layOut(width, height)
    // Resizing wipes a canvas, which would flash if it waited for the next frame.
    this.redraw()
    this.draw()
  }

  private draw(): void {
    const { view, annotations } = this
    if (this.stale === 'nothing') return
    if (view.fitting && this.stale === 'picture') view.frameAll()
    if (this.editor.analysis.settled) view.fitting = false
    const moving = this.stale === 'picture' && this.animate()
    this.hover.refresh()
    const depth = DEPTHS.indexOf(this.stale)
    this.stale = 'nothing'

    if (depth >= DEPTHS.indexOf('picture')) this.picture.draw()
    if (depth >= DEPTHS.indexOf('figures')) annotations.drawStill()
    const display = this.tools.show()
    annotations.drawLive(display, this.hover.at)
    if (String(display.hints) !== String(view.readout.getState().hints)) view.readout.setState({ hints: display.hints })
    if (moving) this.redraw()
  }

  private animate(): boolean {
    const now = performance.now() / 1000
    const motions = this.view.layers.animate(Math.min(LONGEST_FRAME, now - (this.lastFrame ?? now)))
    this.lastFrame = motions.length ? now : undefined
    for (const { camera } of motions) if (camera) this.view.panes.main.lookFrom(camera.eye, camera.target)
    return motions.length > 0
  }
}
