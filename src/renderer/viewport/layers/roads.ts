import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import { scratch } from '../../../shared/mesh/pack'
import { colourMode } from '../colours/list'
import { MAX_SWATCHES, type ColourMode } from '../colours/mode'
import type { Layer, LayerKind } from '../layer'
import { laneHits } from '../pick'
import { viewSettings } from '../settings'
import type { Part } from '../tiles/batch'
import { coarsen } from '../tiles/coarsen'
import { Tiles } from '../tiles/tiles'
import { SurfaceMaterial } from './surface-material'

/** All of a surface, or the vertices and triangles that `coarsen` keeps. */
function partOf(mesh: BlockMesh, mode: ColourMode, subset?: ReturnType<typeof coarsen>): Part {
  const { surface } = mesh
  const kept = subset?.kept
  const count = kept ? kept.length : surface.lane.length
  const positions = kept ? picked(surface.positions, 3, kept) : surface.positions
  const st = kept ? picked(surface.st, 2, kept) : surface.st
  const facing = scratch.zeros(Int8Array, 4 * count)
  const { normals, lane: lanes, geometryKind: kinds } = surface
  const offset = mesh.kind === 'junction' ? MAX_SWATCHES : 0
  for (let to = 0, lane = -1, kind = -1, swatch = 0; to < count; to++) {
    const from = kept ? kept[to]! : to
    if (lanes[from] !== lane || kinds[from] !== kind)
      swatch = mode.swatchOf(surface.lanes[(lane = lanes[from]!)]!, (kind = kinds[from]!), mesh)
    for (let axis = 0; axis < 3; axis++) facing[4 * to + axis] = Math.round(127 * normals[3 * from + axis]!)
    facing[4 * to + 3] = swatch + offset
  }
  return { positions, indices: subset ? subset.indices : surface.indices, attributes: { facing, st } }
}

function picked(values: Float32Array, size: number, vertices: Int32Array): Float32Array {
  const list = scratch.zeros(Float32Array, size * vertices.length)
  for (let i = 0; i < vertices.length; i++)
    for (let k = 0; k < size; k++) list[size * i + k] = values[size * vertices[i]! + k]!
  return list
}

/** Lanes, kerbs and the paving of junctions. */
function create(): Layer {
  let mode = colourMode(viewSettings.getState().colours)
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
      const { colours, wireframe } = viewSettings.getState()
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
