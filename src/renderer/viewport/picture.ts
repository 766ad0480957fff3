import { Scene, WebGLRenderer, type Ray } from 'three'
import { samePlace } from '../../shared/document/place'
import type { Place } from '../../shared/finding'
import { planDistance } from '../../shared/geometry/vector'
import type { BlockMesh } from '../../shared/mesh/block-mesh'
import { refine, useAnalysis } from '../editor/analysis'
import { pixelRatio } from '../ui/appearance'
import type { ViewCamera } from './camera'
import type { Figure } from './figures'
import type { Hit, Layer, LayerView, Motion } from './layer'
import { LAYERS } from '../app/layers'
import { createLights } from './light'
import { paletteOf } from './palette'
import { useView } from './settings'

export interface DrawCounts {
  calls: number
  triangles: number
  /** The geometries that hold buffers on the graphics card. */
  geometries: number
}

/** The layers of one map, and the WebGL that draws them. */
export class Picture {
  private readonly renderer: WebGLRenderer
  private readonly scene = new Scene().add(...createLights())
  private readonly layers = new Map<string, Layer>()

  constructor(
    context: WebGL2RenderingContext,
    private readonly redraw: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context })
    this.renderer.info.autoReset = false
  }

  /** Starts again, for another map. */
  reset(): void {
    this.clear()
    for (const { id, create } of LAYERS) this.layers.set(id, create(this.redraw))
    for (const { object } of this.layers.values()) this.scene.add(object)
  }

  update(changed: ReadonlyMap<number, BlockMesh | undefined>): void {
    for (const layer of this.layers.values()) layer.update?.(changed)
  }

  animate(seconds: number): Motion[] {
    return this.shown().flatMap((layer) => layer.animate?.(seconds) ?? [])
  }

  /** The nearest first, and each element once. */
  pick(ray: Ray): Hit[] {
    return this.shown()
      .flatMap((layer) => layer.pick?.(ray) ?? [])
      .sort((a, b) => Math.round(1000 * a.distance) - Math.round(1000 * b.distance) || a.place.key - b.place.key)
      .filter((hit, i, hits) => hits.findIndex(({ place }) => samePlace(place, hit.place)) === i)
  }

  shapeOf(place: Place): Figure[] | undefined {
    return [...this.layers.values()].map((layer) => layer.highlight?.(place)).find((figures) => figures?.length)
  }

  resize(width: number, height: number): void {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio())
  }

  draw(cameras: readonly ViewCamera[], dark: boolean): DrawCounts {
    const { renderer } = this
    const shown = this.shown()
    for (const layer of this.layers.values()) layer.object.visible = shown.includes(layer)
    renderer.info.reset()
    renderer.setClearColor(paletteOf(dark).ground)
    renderer.setScissorTest(cameras.length > 1)
    const wanted = new Map<number, number>()
    for (const camera of cameras) {
      for (const layer of shown) layer.prepare?.(viewOf(camera, dark, wanted))
      renderer.setViewport(camera.left, 0, camera.width, camera.height)
      renderer.setScissor(camera.left, 0, camera.width, camera.height)
      renderer.render(this.scene, camera.three)
    }
    refine([...wanted.keys()].sort((a, b) => wanted.get(a)! - wanted.get(b)!))
    const { render, memory } = renderer.info
    return { calls: render.calls, triangles: render.triangles, geometries: memory.geometries }
  }

  dispose(): void {
    this.clear()
    this.renderer.dispose()
    // A browser allows only a few contexts, and would keep this one until it is collected.
    this.renderer.forceContextLoss()
  }

  private shown(): Layer[] {
    const { layersOff } = useView.getState()
    return [...this.layers].flatMap(([id, layer]) => (layersOff.includes(id) ? [] : layer))
  }

  private clear(): void {
    for (const layer of this.layers.values()) {
      this.scene.remove(layer.object)
      layer.dispose()
    }
    this.layers.clear()
  }
}

/** `wanted` gets the keys of the blocks to mesh in full, each with its distance from the middle of the view. */
function viewOf(camera: ViewCamera, dark: boolean, wanted: Map<number, number>): LayerView {
  const target = camera.target.toArray()
  return {
    dark,
    opening: !useAnalysis.getState().settled,
    top: camera.top,
    target,
    height: camera.height,
    depthPerPixel: camera.depthPerPixel,
    metresPerPixel: (point) => camera.metresPerPixel(point),
    finestIn: (box) => camera.finestIn(box),
    wantInFull: (key, { origin }) => void wanted.set(key, planDistance(origin, target)),
    sees: (box) => camera.sees(box),
  }
}
