import { WebGLRenderer } from 'three'
import { planDistance } from '../../shared/geometry/vector'
import type { Editor } from '../editor/editor'
import { isDark, pixelRatio } from '../ui/appearance'
import type { ViewCamera } from './camera'
import type { LayerView } from './layer'
import { paletteOf } from './palette'
import { viewOf } from './view'

/** The WebGL that draws a view's layers. */
export class Picture {
  private readonly renderer: WebGLRenderer

  constructor(
    private readonly editor: Editor,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context })
    this.renderer.info.autoReset = false
  }

  resize(width: number, height: number): void {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio())
  }

  draw(): void {
    const { renderer, editor } = this
    const { panes, layers, counts } = viewOf(editor)
    renderer.info.reset()
    renderer.setClearColor(paletteOf(isDark()).ground)
    renderer.setScissorTest(panes.cameras.length > 1)
    const wanted = new Map<number, number>()
    for (const camera of panes.cameras) {
      layers.prepare(layerView(editor, camera, wanted))
      renderer.setViewport(camera.left, 0, camera.width, camera.height)
      renderer.setScissor(camera.left, 0, camera.width, camera.height)
      renderer.render(layers.scene, camera.three)
    }
    editor.analysis.refine([...wanted.keys()].sort((a, b) => wanted.get(a)! - wanted.get(b)!))
    const [{ calls, triangles }, { geometries }] = [renderer.info.render, renderer.info.memory]
    counts.setState(({ frames }) => ({ calls, triangles, geometries, frames: frames + 1 }))
  }

  dispose(): void {
    this.renderer.dispose()
    // A browser allows only a few contexts, and would keep this one until it is collected.
    this.renderer.forceContextLoss()
  }
}

/** `wanted` gets the keys of the blocks to mesh in full, each with its distance from the middle of the view. */
function layerView(editor: Editor, camera: ViewCamera, wanted: Map<number, number>): LayerView {
  const target = camera.target.toArray()
  return {
    dark: isDark(),
    opening: !editor.analysis.settled,
    ground: viewOf(editor).ground,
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
