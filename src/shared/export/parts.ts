// A block's mesh as the 3D formats want it: plain triangles, grouped by material.
import { pushTo } from '../lists'
import type { BlockMesh, Bodies, LaneInfo, Triangles } from '../mesh/block-mesh'
import { colourAt, flatFurniture, flatPaint } from '../mesh/flatten'
import { scratch } from '../mesh/pack'
import { laneColour } from '../mesh/palette'
import { hex } from './text'

export interface Material {
  /** Of letters, digits and underscores. One name always has one colour. */
  name: string
  /** 0xRRGGBB in sRGB. */
  colour: number
}

interface Group {
  material: Material
  indices: Uint32Array
  /** Its triangles in order: how many belong to each slot, which on a surface is an index into its lanes. */
  runs: { slot: number; count: number }[]
}

/** Positions are relative to the mesh's origin, in the file's axes. */
export interface Part {
  kind: 'road' | 'junction' | 'marks' | 'objects' | 'signal' | 'kerbs'
  positions: Float32Array
  normals: Float32Array
  /** In metres. Only surfaces have them. */
  uvs?: Float32Array
  groups: Group[]
}

/** None is empty. */
export function partsOf(mesh: BlockMesh): Part[] {
  return [surfacePart(mesh), marksPart(mesh), coloured('objects', flatFurniture(mesh))].filter(
    ({ groups }) => groups.length,
  )
}

export function surfacePart({ kind, surface }: BlockMesh): Part {
  return grouped(kind, surface, surface.lane, surface.lanes.map(laneMaterial), surface.st)
}

export function marksPart({ marks }: BlockMesh): Part {
  return coloured('marks', flatPaint(marks))
}

export function laneMaterial({ type, kerb }: Pick<LaneInfo, 'type' | 'kerb'>): Material {
  const name = kerb ? 'curb' : /^\w+$/.test(type) ? type : 'other'
  return { name: `lane_${name}`, colour: laneColour(name) }
}

export function coloured(kind: Part['kind'], bodies: Bodies): Part {
  const colours: number[] = []
  const slots = scratch.zeros(Uint32Array, bodies.part.length)
  for (let vertex = 0, slot = 0; vertex < slots.length; vertex++) {
    const colour = colourAt(bodies, vertex)
    if (colours[slot] !== colour) slot = colours.includes(colour) ? colours.indexOf(colour) : colours.push(colour) - 1
    slots[vertex] = slot
  }
  const prefix = kind === 'marks' ? 'paint' : 'object'
  return grouped(
    kind,
    bodies,
    slots,
    colours.map((colour) => ({ name: `${prefix}_${hex(colour)}`, colour })),
  )
}

/** `slots` gives each vertex an index into `materials`. */
export function grouped(
  kind: Part['kind'],
  { positions, normals, indices }: Triangles,
  slots: ArrayLike<number>,
  materials: Material[],
  uvs?: Float32Array,
): Part {
  const counts = materials.map(() => 0)
  for (let i = 0; i < indices.length; i += 3) counts[slots[indices[i]!]!]!++
  const runs = new Map<string, Group['runs']>()
  counts.forEach((count, slot) => {
    const { name } = materials[slot]!
    if (count) pushTo(runs, name, { slot, count })
  })

  const sorted = scratch.zeros(Uint32Array, indices.length)
  const next = materials.map(() => 0)
  let end = 0
  const groups = Array.from(runs.values(), (own): Group => {
    const start = end
    for (const { slot, count } of own) {
      next[slot] = end
      end += 3 * count
    }
    return { material: materials[own[0]!.slot]!, indices: sorted.subarray(start, end), runs: own }
  })
  for (let i = 0; i < indices.length; i += 3) {
    const slot = slots[indices[i]!]!
    for (let k = 0; k < 3; k++) sorted[next[slot]!++] = indices[i + k]!
  }
  return { kind, positions, normals, uvs, groups }
}
