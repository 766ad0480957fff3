import { create } from 'zustand'
import type { Point } from '../../shared/finding'
import type { BlockMesh } from '../../shared/mesh/block-mesh'
import { isCity, useAnalysis } from '../editor/analysis'
import { useEditor } from '../editor/editor'
import { useReadout } from './readout'
import { useTheme } from '../features/appearance/appearance'
import { ToolRunner } from './tool-runner'
import { Annotations } from './annotations'
import { layGroundUnder, outlineOf, roughOutlineOf } from './extent'
import { Hover } from './input/hover'
import { paletteOf } from './palette'
import { Panes } from './panes'
import { Picture, type DrawCounts } from './picture'
import { useHidden } from './settings'

/** What has to be drawn again. Each takes in those before it. */
const DEPTHS = ['nothing', 'pointer', 'figures', 'picture'] as const
/** A longer pause between frames, in seconds, does not make moving things jump. */
const LONGEST_FRAME = 0.25
/** The metres that a framed map shows at the least, and an empty one. */
const LEAST_MAP = 30
const EMPTY_MAP = 160
/** A first picture of the bare grid would only hold up the first roads, so it waits for them this long. */
const FIRST_ROADS_MS = 500

/** Of the last picture. */
export const useDrawCounts = create<DrawCounts & { frames: number }>(() => ({
  calls: 0,
  triangles: 0,
  geometries: 0,
  frames: 0,
}))

/** The parts of a viewport, and when they are drawn: once in the frame after a change, and never otherwise. */
export class Stage {
  readonly panes = new Panes()
  readonly tools = new ToolRunner()
  readonly picture: Picture
  readonly annotations: Annotations
  readonly hover = new Hover(this)
  readonly canvases: HTMLCanvasElement[]
  /** While a map opens, the view keeps all of it in sight, until the user moves the camera. */
  fitting = true
  private stale: (typeof DEPTHS)[number] = 'nothing'
  private request = 0
  private lastFrame: number | undefined
  private blankUntil = performance.now() + FIRST_ROADS_MS

  constructor(
    readonly element: HTMLElement,
    context: WebGL2RenderingContext,
  ) {
    this.picture = new Picture(context, () => this.redraw())
    this.annotations = new Annotations(this.picture)
    this.canvases = [context.canvas as HTMLCanvasElement, this.annotations.still.canvas, this.annotations.live.canvas]
    // WebGL's canvas is black until it is drawn on.
    for (const canvas of this.canvases) canvas.hidden = true
    element.append(...this.canvases)
  }

  /** Nothing waits to be drawn, other than the next frame of something that moves. */
  get drawn(): boolean {
    return this.stale === 'nothing' || this.lastFrame !== undefined
  }

  redraw(what: (typeof DEPTHS)[number] = 'picture'): void {
    if (this.stale === 'nothing') this.request = requestAnimationFrame(() => this.drawOrWait())
    if (DEPTHS.indexOf(what) > DEPTHS.indexOf(this.stale)) this.stale = what
  }

  /** Call it after moving a camera. */
  moved(): void {
    this.fitting = false
    this.redraw()
  }

  resize(): void {
    const [width, height] = [Math.max(2, this.element.clientWidth), Math.max(2, this.element.clientHeight)]
    for (const each of [this.picture, this.annotations.still, this.annotations.live]) each.resize(width, height)
    this.layOut()
    // Resizing wipes a canvas, which would flash if it waited for the next frame.
    if (!this.awaitsRoads()) this.draw()
  }

  layOut(): void {
    this.panes.layOut(Math.max(2, this.element.clientWidth), Math.max(2, this.element.clientHeight))
    this.redraw()
  }

  frame(points: readonly Point[], least: number): void {
    this.panes.frame(points, least)
    this.moved()
  }

  /** Frames the roads that are not hidden. */
  frameAll(): void {
    const { keys: hidden } = useHidden.getState()
    const { engine, settled } = useAnalysis.getState()
    const meshes: BlockMesh[] = []
    engine.meshes.forEach((mesh, key) => hidden.has(key) || meshes.push(mesh))
    // The camera then stays put while a city grows.
    const { doc } = useEditor.getState()
    const rough = settled || !isCity(doc) ? [] : roughOutlineOf(doc, meshes[0]?.origin[2] ?? 0)
    const points = rough.length ? rough : outlineOf(meshes)
    if (this.fitting) layGroundUnder(points)
    this.panes.frame(points.length ? points : [[0, 0, 0]], points.length ? LEAST_MAP : EMPTY_MAP)
    this.redraw()
  }

  /** Draws now what is waiting to be drawn. */
  draw(): void {
    if (this.blankUntil) for (const canvas of this.canvases) canvas.hidden = false
    this.blankUntil = 0
    if (this.fitting && this.stale === 'picture') this.frameAll()
    if (useAnalysis.getState().settled) this.fitting = false
    const moving = this.stale === 'picture' && this.animate()
    this.hover.refresh()
    const depth = DEPTHS.indexOf(this.stale)
    cancelAnimationFrame(this.request)
    this.stale = 'nothing'

    const { cameras } = this.panes
    const { dark } = useTheme.getState()
    if (depth >= DEPTHS.indexOf('picture'))
      useDrawCounts.setState(({ frames }) => ({ ...this.picture.draw(cameras, dark), frames: frames + 1 }))
    if (depth >= DEPTHS.indexOf('figures')) this.annotations.drawStill(cameras, paletteOf(dark))
    this.annotations.drawLive(cameras, paletteOf(dark), this.tools, this.hover.at)
    const { hints } = this.tools.show()
    if (String(hints) !== String(useReadout.getState().hints)) useReadout.setState({ hints })
    if (moving) this.redraw()
  }

  dispose(): void {
    this.tools.stop()
    this.picture.dispose()
    cancelAnimationFrame(this.request)
    for (const canvas of this.canvases) canvas.remove()
  }

  private drawOrWait(): void {
    if (this.awaitsRoads()) this.request = requestAnimationFrame(() => this.drawOrWait())
    else this.draw()
  }

  private awaitsRoads(): boolean {
    const { engine, settled } = useAnalysis.getState()
    return !settled && !engine.meshes.size && performance.now() < this.blankUntil
  }

  private animate(): boolean {
    const now = performance.now() / 1000
    const motions = this.picture.animate(Math.min(LONGEST_FRAME, now - (this.lastFrame ?? now)))
    this.lastFrame = motions.length ? now : undefined
    for (const { camera } of motions) if (camera) this.panes.main.lookFrom(camera.eye, camera.target)
    return motions.length > 0
  }
}
