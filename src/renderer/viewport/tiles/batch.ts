import { BufferAttribute, BufferGeometry, Mesh, Sphere, type Material } from 'three'
import type { Point } from '../../../shared/finding'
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

/** With the point that its positions are relative to. */
type Placed = Part & { origin: Point }

/** Room to spare in new buffers, so that edits and late arrivals seldom need others. */
const GROWTH = 1.3

/** Many blocks in one draw call. A changed block is blanked where it was and written at the end, and only that is uploaded. */
export class Batch {
  readonly object: Mesh
  private readonly members = new Map<number, BlockMesh>()
  private readonly slots = new Map<number, Slot>()
  private readonly stale = new Set<number>()

  constructor(
    private readonly origin: Point,
    material: Material,
    private readonly partOf: (mesh: BlockMesh) => Part,
  ) {
    this.object = new Mesh(new BufferGeometry(), material)
    this.object.position.set(...origin)
    this.object.frustumCulled = false
  }

  set(key: number, mesh: BlockMesh | undefined): void {
    if (mesh) this.members.set(key, mesh)
    else this.members.delete(key)
    this.stale.add(key)
  }

  /** Brings the buffers up to date. False if there is nothing to draw. */
  refresh(): boolean {
    if (this.stale.size) {
      for (const key of this.stale) this.blank(key)
      const parts = new Map([...this.stale].filter((key) => this.members.has(key)).map((key) => this.entry(key)))
      this.stale.clear()
      if (!this.append(parts)) this.rebuild(parts)
    }
    return this.slots.size > 0
  }

  /** Frees the buffers. The next `refresh` makes them anew. */
  release(): void {
    this.object.geometry.dispose()
    this.object.geometry = new BufferGeometry()
    this.slots.clear()
    for (const key of this.members.keys()) this.stale.add(key)
  }

  private entry(key: number): [number, Placed] {
    const mesh = this.members.get(key)!
    return [key, { ...this.partOf(mesh), origin: mesh.origin }]
  }

  /** Copying a part from the buffers is far quicker than making it again. */
  private held({ vertexStart, vertexEnd, indexStart, indexEnd }: Slot): Placed {
    const { index, attributes: all } = this.object.geometry
    const attributes: Part['attributes'] = {}
    for (const [name, { array, itemSize }] of Object.entries(all))
      attributes[name] = (array as Values).subarray(vertexStart * itemSize, vertexEnd * itemSize)
    const { position, ...others } = attributes
    const indices = (index!.array as Uint32Array).subarray(indexStart, indexEnd).map((vertex) => vertex - vertexStart)
    return { positions: position as Float32Array, indices, attributes: others, origin: this.origin }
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
  private append(parts: Map<number, Placed>): boolean {
    const { geometry } = this.object
    const { index, attributes } = geometry
    // Slots are in the order of their places, so each step of a drag writes over the step before.
    let { vertexEnd, indexEnd } = [...this.slots.values()].at(-1) ?? { vertexEnd: 0, indexEnd: 0 }
    const [vertices, indices] = sizeOf(parts)
    if (!index || vertexEnd + vertices > attributes.position!.count || indexEnd + indices > index.count) return false

    for (const attribute of Object.values(attributes))
      touch(attribute as BufferAttribute, vertexEnd, vertexEnd + vertices)
    touch(index, indexEnd, indexEnd + indices)
    for (const [key, part] of parts) {
      if (!part.indices.length) continue
      this.write(part, vertexEnd, indexEnd)
      const [vertexStart, indexStart] = [vertexEnd, indexEnd]
      vertexEnd += part.positions.length / 3
      indexEnd += part.indices.length
      this.slots.set(key, { vertexStart, vertexEnd, indexStart, indexEnd })
    }
    geometry.setDrawRange(0, indexEnd)
    return true
  }

  private write({ positions, indices, attributes, origin }: Placed, firstVertex: number, firstIndex: number): void {
    const { geometry } = this.object
    const [places, index] = [geometry.attributes.position!.array, geometry.index!.array]
    for (let axis = 0; axis < 3; axis++) {
      const shift = origin[axis]! - this.origin[axis]!
      for (let i = axis; i < positions.length; i += 3) places[3 * firstVertex + i] = positions[i]! + shift
    }
    for (let i = 0; i < indices.length; i++) index[firstIndex + i] = indices[i]! + firstVertex
    for (const [name, values] of Object.entries(attributes)) {
      const { array, itemSize } = geometry.attributes[name] as BufferAttribute
      array.set(values, firstVertex * itemSize)
    }
  }

  private rebuild(fresh: Map<number, Placed>): void {
    const parts = new Map([...[...this.slots].map(([key, slot]) => [key, this.held(slot)] as const), ...fresh])
    const sample = [...parts.values()].find(({ indices }) => indices.length)
    if (!sample) return
    const [vertices, indices] = sizeOf(parts).map((size) => Math.ceil(size * GROWTH)) as [number, number]
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(indices), 1))
    for (const [name, values] of Object.entries({ position: sample.positions, ...sample.attributes })) {
      const size = values.length / (sample.positions.length / 3)
      const Kind = values.constructor as new (length: number) => Values
      geometry.setAttribute(name, new BufferAttribute(new Kind(vertices * size), size))
    }
    // Tiles do their own culling, so three.js need not measure this.
    geometry.boundingSphere = new Sphere()
    this.object.geometry.dispose()
    this.object.geometry = geometry
    this.slots.clear()
    this.append(parts)
    for (const attribute of [geometry.index!, ...Object.values(geometry.attributes)])
      (attribute as BufferAttribute).clearUpdateRanges()
  }
}

function sizeOf(parts: Map<number, Part>): [vertices: number, indices: number] {
  let [vertices, indices] = [0, 0]
  for (const part of parts.values()) {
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
