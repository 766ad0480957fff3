import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import { scratch } from '../../../shared/mesh/pack'
import { colourMode } from '../colours/list'
import { MAX_SWATCHES, type ColourMode } from '../colours/mode'
import { useView } from '../settings'
import type { Part } from '../tiles/batch'
import { coarsen } from '../tiles/coarsen'
import { Tiles } from '../tiles/tiles'
import type { Layer, LayerKind } from './layer'
import { laneHits } from './pick'
import { SurfaceMaterial } from './surface-material'

/** All of a surface, or the vertices and triangles that `coarsen` keeps. */
function partOf(mesh: BlockMesh, mode: ColourMode, subset?: ReturnType<typeof coarsen>): Part {
  const { surface } = mesh
  const count = subset?.kept.length ?? surface.lane.length
  const positions = scratch.zeros(Float32Array, 3 * count)
  const st = scratch.zeros(Float32Array, 2 * count)
  const facing = scratch.zeros(Int8Array, 4 * count)
  let [lane, kind, swatch] = [-1, -1, 0]
  for (let to = 0; to < count; to++) {
    const from = subset ? subset.kept[to]! : to
    if (surface.lane[from] !== lane || surface.geometryKind[from] !== kind)
      swatch = mode.swatchOf(surface.lanes[(lane = surface.lane[from]!)]!, (kind = surface.geometryKind[from]!), mesh)
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * to + axis] = surface.positions[3 * from + axis]!
      facing[4 * to + axis] = Math.round(127 * surface.normals[3 * from + axis]!)
    }
    facing[4 * to + 3] = mesh.kind === 'junction' ? swatch + MAX_SWATCHES : swatch
    st[2 * to] = surface.st[2 * from]!
    st[2 * to + 1] = surface.st[2 * from + 1]!
  }
  return { positions, indices: (subset ?? surface).indices, attributes: { facing, st } }
}

/** Lanes, kerbs and the paving of junctions. */
function create(): Layer {
  let mode = colourMode(useView.getState().colours)
  const material = new SurfaceMaterial()
  const tiles = new Tiles({
    material,
    fine: (mesh) => partOf(mesh, mode),
    coarse: (mesh) => partOf(mesh, mode, coarsen(mesh.surface)),
  })
  return {
    object: tiles.object,
    update: (changed) => tiles.update(changed),
    prepare(view) {
      const { colours, wireframe } = useView.getState()
      if (mode !== (mode = colourMode(colours))) tiles.release()
      material.wireframe = wireframe
      material.prepare(mode, view.dark, view.depthPerPixel)
      tiles.prepare(view)
    },
    pick: (ray) => laneHits(ray, tiles.along(ray)),
    dispose() {
      tiles.release()
      material.dispose()
    },
  }
}

export const roads: LayerKind = { id: 'roads', label: 'Road Surfaces', create }
