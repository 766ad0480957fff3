// A block's mesh as the 3D formats want it: plain triangles, grouped by material.
import type { BlockMesh, Bodies, Triangles } from '../mesh/block-mesh'
import { colourAt, flatFurniture, flatPaint } from '../mesh/flatten'
import { laneColour } from '../mesh/palette'

export interface Material {
  /** Of letters, digits and underscores. One name always has one colour. */
  name: string
  /** 0xRRGGBB in sRGB. */
  colour: number
}

/** Positions are relative to the mesh's origin, in the file's axes. */
export interface Part {
  kind: 'road' | 'junction' | 'marks' | 'objects'
  positions: Float32Array
  normals: Float32Array
  /** In metres. Only surfaces have them. */
  uvs?: Float32Array
  groups: { material: Material; indices: number[] }[]
}

/** None is empty. */
export function partsOf(mesh: BlockMesh): Part[] {
  const { surface } = mesh
  const lanes = surface.lanes.map(({ type, kerb }): Material => {
    const name = kerb ? 'curb' : /^\w+$/.test(type) ? type : 'other'
    return { name: `lane_${name}`, colour: laneColour(name) }
  })
  return [
    { ...grouped(mesh.kind, surface, (vertex) => lanes[surface.lane[vertex]!]!), uvs: surface.st },
    coloured('marks', 'paint', flatPaint(mesh.marks)),
    coloured('objects', 'object', flatFurniture(mesh)),
  ].filter(({ groups }) => groups.length)
}

function coloured(kind: Part['kind'], prefix: string, bodies: Bodies): Part {
  let material: Material | undefined
  return grouped(kind, bodies, (vertex) => {
    const colour = colourAt(bodies, vertex)
    if (material?.colour !== colour) material = { name: `${prefix}_${colour.toString(16).padStart(6, '0')}`, colour }
    return material
  })
}

function grouped(kind: Part['kind'], triangles: Triangles, materialAt: (vertex: number) => Material): Part {
  const { positions, normals, indices } = triangles
  const groups = new Map<string, Part['groups'][number]>()
  for (let i = 0; i < indices.length; i += 3) {
    const material = materialAt(indices[i]!)
    let group = groups.get(material.name)
    if (!group) groups.set(material.name, (group = { material, indices: [] }))
    group.indices.push(indices[i]!, indices[i + 1]!, indices[i + 2]!)
  }
  return { kind, positions, normals, groups: [...groups.values()] }
}
