import { BufferAttribute, BufferGeometry, Mesh, Sphere, type Material, type TypedArray } from 'three'
import type { Point } from '../../../shared/finding'
import { minus } from '../../../shared/geometry/vector'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'

type Values = Float32Array | Int8Array | Uint8Array

/** One block's share of a batch. */
export interface Part {
  /** Relative to the block's origin. */
  positions: Float32Array
  indices: Uint32Array
  /** The other attributes, by their names in the shader. */
  attributes: Record<string, Values>
}

interface Slot {
  vertexStart: number
  vertexEnd: number
  indexStart: number
  indexEnd: number
}

interface Placed {
  key: number
  part: Part
  /** What its positions are relative to. */
  origin: Point
}

/** Room to spare in new buffers, so that edits and late arrivals seldom need others. */
const GROWTH = 1.3

/** Many blocks in one draw call. A changed block is blanked where it was and written at the end, and only that is uploaded. */
export class Batch {
  readonly object: Mesh
  private readonly slots = new Map<number, Slot>()
  /** Undefined while all are, since most batches of a large map are never drawn. */
  private stale: Set<number> | undefined

  constructor(
    private readonly origin: Point,
    material: Material,
    private readonly members: ReadonlyMap<number, BlockMesh>,
    private readonly partOf: (mesh: BlockMesh) => Part,
  ) {
    this.object = new Mesh(new BufferGeometry(), material)
    this.object.position.set(...origin)
    this.object.frustumCulled = false
  }

  /** Call it when a member has come, changed or gone. */
  touch(key: number): void {
    this.stale?.add(key)
  }

  /** Brings the buffers up to date. False if there is nothing to draw. */
  refresh(): boolean {
    const parts: Placed[] = []
    for (const key of this.stale ?? this.members.keys()) {
      this.blank(key)
      const mesh = this.members.get(key)
      const part = mesh && this.partOf(mesh)
      if (part?.indices.length) parts.push({ key, part, origin: mesh!.origin })
    }
    if (this.stale?.size !== 0) this.stale = new Set()
    if (parts.length && !this.append(parts)) this.rebuild(parts)
    return this.slots.size > 0
  }

  /** Frees the buffers. The next `refresh` makes them anew. */
  release(): void {
    this.object.geometry.dispose()
    this.object.geometry = new BufferGeometry()
    this.slots.clear()
    this.stale = undefined
  }

  private blank(key: number): void {
    const slot = this.slots.get(key)
    if (!slot) return
    const index = this.object.geometry.index!
    index.array.fill(0, slot.indexStart, slot.indexEnd)
    touch(index, slot.indexStart, slot.indexEnd)
    this.slots.delete(key)
  }

  /** False if they do not fit. */
  private append(parts: Placed[]): boolean {
    const { geometry } = this.object
    const { index, attributes } = geometry
    // Slots are in the order of their places, so each step of a drag writes over the step before.
    let { vertexEnd, indexEnd } = [...this.slots.values()].at(-1) ?? { vertexEnd: 0, indexEnd: 0 }
    const [vertices, indices] = sizeOf(parts)
    if (!index || vertexEnd + vertices > attributes.position!.count || indexEnd + indices > index.count) return false

    for (const attribute of Object.values(attributes))
      touch(attribute as BufferAttribute, vertexEnd, vertexEnd + vertices)
    touch(index, indexEnd, indexEnd + indices)
    for (const { key, part, origin } of parts) {
      this.write(part, origin, vertexEnd, indexEnd)
      const vertexStart = vertexEnd
      const indexStart = indexEnd
      vertexEnd += part.positions.length / 3
      indexEnd += part.indices.length
      this.slots.set(key, { vertexStart, vertexEnd, indexStart, indexEnd })
    }
    geometry.setDrawRange(0, indexEnd)
    return true
  }

  private write(
    { positions, indices, attributes }: Part,
    origin: Point,
    firstVertex: number,
    firstIndex: number,
  ): void {
    const { geometry } = this.object
    copyMoved(positions, geometry.attributes.position!.array, 3 * firstVertex, minus(origin, this.origin))
    copyRaised(indices, geometry.index!.array, firstIndex, firstVertex)
    for (const name in attributes) {
      const { array, itemSize } = geometry.attributes[name] as BufferAttribute
      array.set(attributes[name]!, firstVertex * itemSize)
    }
  }

  private rebuild(fresh: Placed[]): void {
    const sample = fresh[0]!.part
    let [vertices, indices] = sizeOf(fresh)
    for (const slot of this.slots.values()) {
      vertices += slot.vertexEnd - slot.vertexStart
      indices += slot.indexEnd - slot.indexStart
    }
    vertices = Math.ceil(vertices * GROWTH)
    indices = Math.ceil(indices * GROWTH)
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(indices), 1))
    for (const [name, values] of Object.entries({ position: sample.positions, ...sample.attributes })) {
      const size = values.length / (sample.positions.length / 3)
      const Kind = values.constructor as new (length: number) => Values
      geometry.setAttribute(name, new BufferAttribute(new Kind(vertices * size), size))
    }
    // Tiles do their own culling, so three.js need not measure this.
    geometry.boundingSphere = new Sphere()
    moveSlots([...this.slots.values()], this.object.geometry, geometry)
    this.object.geometry.dispose()
    this.object.geometry = geometry
    this.append(fresh)
    for (const attribute of [geometry.index!, ...Object.values(geometry.attributes)])
      (attribute as BufferAttribute).clearUpdateRanges()
  }
}

function copyMoved(positions: Float32Array, to: TypedArray, at: number, shift: Point): void {
  const [x, y, z] = shift
  for (let i = 0; i < positions.length; i += 3) {
    to[at + i] = positions[i]! + x
    to[at + i + 1] = positions[i + 1]! + y
    to[at + i + 2] = positions[i + 2]! + z
  }
}

function copyRaised(indices: TypedArray, to: TypedArray, at: number, by: number): void {
  for (let i = 0; i < indices.length; i++) to[at + i] = indices[i]! + by
}

/** Closes the gaps between them on the way. Copying is far quicker than making the parts again. */
function moveSlots(slots: Slot[], from: BufferGeometry, to: BufferGeometry): void {
  let [vertex, index] = [0, 0]
  for (let first = 0, end = 1; first < slots.length; first = end++) {
    while (slots[end]?.vertexStart === slots[end - 1]!.vertexEnd) end++
    const [{ vertexStart, indexStart }, { vertexEnd, indexEnd }] = [slots[first]!, slots[end - 1]!]
    const [vertexShift, indexShift] = [vertex - vertexStart, index - indexStart]
    for (const [name, { array, itemSize }] of Object.entries(from.attributes))
      to.attributes[name]!.array.set(array.subarray(vertexStart * itemSize, vertexEnd * itemSize), vertex * itemSize)
    copyRaised(from.index!.array.subarray(indexStart, indexEnd), to.index!.array, index, vertexShift)
    index += indexEnd - indexStart
    vertex += vertexEnd - vertexStart
    for (const slot of slots.slice(first, end)) {
      slot.vertexStart += vertexShift
      slot.vertexEnd += vertexShift
      slot.indexStart += indexShift
      slot.indexEnd += indexShift
    }
  }
}

function sizeOf(parts: Placed[]): [vertices: number, indices: number] {
  let [vertices, indices] = [0, 0]
  for (const { part } of parts) {
    vertices += part.positions.length / 3
    indices += part.indices.length
  }
  return [vertices, indices]
}

function touch(attribute: BufferAttribute, from: number, to: number): void {
  if (to === from) return
  attribute.addUpdateRange(from * attribute.itemSize, (to - from) * attribute.itemSize)
  attribute.needsUpdate = true
}
