import { Box3, Group, MeshLambertMaterial, type BufferGeometry } from 'three'
import type { Point } from '../../../shared/finding'
import type { BlockMesh, ModelName } from '../../../shared/mesh/block-mesh'
import { unitModel } from '../../../shared/mesh/models'
import type { Editor } from '../../editor/editor'
import { plainBox } from '../extent'
import type { Layer, LayerKind } from '../layer'
import { viewOf } from '../view'
import { geometryOf } from './geometry'
import { Lamps } from './lamps'
import { Plot } from './plot'
import { furnitureBox, furnitureFigures, furnitureHits } from './shapes'

/** The side of a plot in metres, and the metres a pixel beyond which its furniture is too small to see. */
const PLOT = 2000
const FAR = 4

function isFurnished({ bodies, instances, signs, marks }: BlockMesh): boolean {
  return (
    bodies.indices.length + instances.length + signs.length > 0 || marks.paths.some((path) => !path.startsWith('lanes'))
  )
}

function create(editor: Editor, redraw: () => void): Layer {
  const material = new MeshLambertMaterial({ vertexColors: true })
  const models = new Map<ModelName, BufferGeometry>()
  const model = (name: ModelName): BufferGeometry =>
    models.get(name) ?? models.set(name, geometryOf(unitModel(name))).get(name)!
  const meshes = new Map<number, BlockMesh>()
  const plots = new Map<string, { plot: Plot; box?: Box3 }>()
  const lamps = new Lamps()
  const object = new Group().add(lamps.object)
  let lampsStale = false
  const unsubscribe = viewOf(editor).lights.subscribe(() => {
    lampsStale = true
    redraw()
  })

  const put = (key: number, { origin: [x, y] }: BlockMesh, mesh: BlockMesh | undefined): void => {
    const origin: Point = [Math.round(x / PLOT) * PLOT, Math.round(y / PLOT) * PLOT, 0]
    const plot = plots.get(origin.join())?.plot ?? new Plot(origin, material, model)
    plot.set(key, mesh)
    plots.set(origin.join(), { plot })
    object.add(plot.object)
    if (mesh) meshes.set(key, mesh)
    else meshes.delete(key)
    lampsStale = true
  }

  return {
    object,
    update(changed) {
      changed.forEach((mesh, key) => {
        const old = meshes.get(key)
        if (old) put(key, old, undefined)
        if (mesh && isFurnished(mesh)) put(key, mesh, mesh)
      })
    },
    prepare(view) {
      for (const [name, entry] of plots) {
        const { plot } = entry
        if (!plot.meshes.size) {
          plot.dispose()
          plots.delete(name)
          continue
        }
        entry.box ??= [...plot.meshes.values()].reduce((box, mesh) => box.union(furnitureBox(mesh)), new Box3())
        plot.object.visible = view.sees(plainBox(entry.box)) && view.finestIn(plainBox(entry.box)) < FAR
        if (plot.object.visible) plot.refresh()
      }
      if (lampsStale) lamps.show(meshes.values(), viewOf(editor).lights.getState().colours)
      lampsStale = false
    },
    pick: (ray) =>
      [...plots.values()]
        .filter(({ box }) => !box || ray.intersectsBox(box))
        .flatMap(({ plot }) => [...plot.meshes].flatMap(([key, mesh]) => furnitureHits(ray, key, mesh))),
    highlight: ({ key, path }) => {
      const mesh = meshes.get(key)
      return mesh && furnitureFigures(mesh, path)
    },
    dispose() {
      unsubscribe()
      for (const { plot } of plots.values()) plot.dispose()
      for (const each of [...models.values(), lamps, material]) each.dispose()
    },
  }
}

export const furniture: LayerKind = { id: 'furniture', label: 'Objects and Signals', create }
