// The glTF container. A large map has 100,000 accessors, so vertices are written straight into the file's buffers.
import type { Frame } from '../frame'
import type { Material, Part } from '../parts'

const FLOAT = 5126
const UNSIGNED_SHORT = 5123
const UNSIGNED_INT = 5125
const VERTICES = 34962
const INDICES = 34963
const SLAB_BYTES = 1 << 20

/** A material that draws nothing. */
export const UNSEEN: Material = { name: 'collider', colour: 0 }

export interface Node {
  name: string
  mesh?: number
  translation?: number[]
  children?: number[]
  extras?: object
  extensions?: object
}

export type Shape = Pick<Part, 'positions' | 'uvs'> & {
  normals?: Float32Array
  groups: { material: Material; indices: Uint32Array }[]
}

/** One buffer view, which grows. */
class View {
  index = -1
  length = 0
  private readonly full: Uint8Array[] = []
  private slab = new ArrayBuffer(0)
  private used = 0

  constructor(
    readonly target: number,
    readonly byteStride?: number,
  ) {}

  /** Space for so many bytes, rounded up to four. */
  take(bytes: number): [ArrayBuffer, number] {
    const size = Math.ceil(bytes / 4) * 4
    if (this.used + size > this.slab.byteLength) {
      if (this.used) this.full.push(new Uint8Array(this.slab, 0, this.used))
      this.slab = new ArrayBuffer(Math.max(size, SLAB_BYTES))
      this.used = 0
    }
    this.length += size
    this.used += size
    return [this.slab, this.used - size]
  }

  chunks(): Uint8Array[] {
    return [...this.full, new Uint8Array(this.slab, 0, this.used)]
  }
}

export class GlbWriter {
  private readonly nodes: Node[] = []
  private readonly meshes: object[] = []
  private readonly accessors: object[] = []
  private readonly materials = new Map<string, { index: number; material: Material }>()
  private readonly views: View[] = []
  private readonly vectors = new View(VERTICES, 12)
  private readonly uvs = new View(VERTICES, 8)
  private readonly indices = new View(INDICES)
  /** For each of the export's axes: which of the map's it is, and its sign. */
  private readonly turn: { from: number; sign: number }[]

  constructor(frame: Frame) {
    this.turn = frame.direction([1, 2, 3]).map((value) => ({ from: Math.abs(value) - 1, sign: Math.sign(value) }))
  }

  node(node: Node): number {
    return this.nodes.push(node) - 1
  }

  /** One primitive for each group, all on the same vertices. */
  mesh(name: string, { positions, normals, uvs, groups }: Shape): number {
    const attributes = {
      POSITION: this.vectorAccessor(positions, true),
      NORMAL: normals && this.vectorAccessor(normals, false),
      TEXCOORD_0: uvs && this.uvAccessor(uvs),
    }
    const primitives = groups.map(({ material, indices }) => ({
      attributes,
      indices: this.indexAccessor(indices, positions.length / 3),
      material: this.material(material),
    }))
    return this.meshes.push({ name, primitives }) - 1
  }

  /** The file's bytes, with one scene of one root. */
  finish(root: number, extras: object, extensionsUsed?: string[]): Uint8Array[] {
    let byteLength = 0
    const bufferViews = this.views.map(({ length, target, byteStride }) => {
      byteLength += length
      return { buffer: 0, byteOffset: byteLength - length, byteLength: length, byteStride, target }
    })
    const materials = Array.from(this.materials.values(), ({ material }) => materialJson(material))
    const { nodes, meshes, accessors } = this
    const json = new TextEncoder().encode(
      JSON.stringify({
        asset: { version: '2.0', generator: 'Lanewright', extras },
        extensionsUsed,
        scene: 0,
        scenes: [{ nodes: [root] }],
        nodes,
        // The format allows no empty list.
        ...(byteLength && { meshes, materials, accessors, bufferViews, buffers: [{ byteLength }] }),
      }),
    )
    const padding = new Uint8Array(-json.length & 3).fill(0x20)
    const jsonLength = json.length + padding.length
    const total = 20 + jsonLength + (byteLength && 8 + byteLength)
    const binary = byteLength ? [words(byteLength, 0x004e4942), ...this.views.flatMap((view) => view.chunks())] : []
    return [words(0x46546c67, 2, total, jsonLength, 0x4e4f534a), json, padding, ...binary]
  }

  private material(material: Material): number {
    if (!this.materials.has(material.name)) this.materials.set(material.name, { index: this.materials.size, material })
    return this.materials.get(material.name)!.index
  }

  /** Call it before the accessor's bytes are taken from the view, since it notes where they will start. */
  private accessor(
    view: View,
    componentType: number,
    type: string,
    count: number,
    min?: number[],
    max?: number[],
  ): number {
    if (view.index < 0) view.index = this.views.push(view) - 1
    return (
      this.accessors.push({ bufferView: view.index, byteOffset: view.length, componentType, type, count, min, max }) - 1
    )
  }

  private vectorAccessor(values: Float32Array, bounded: boolean): number {
    const min = bounded ? [0, 0, 0] : undefined
    const max = min?.slice()
    const accessor = this.accessor(this.vectors, FLOAT, 'VEC3', values.length / 3, min, max)
    const [slab, offset] = this.vectors.take(values.byteLength)
    const turned = new Float32Array(slab, offset, values.length)
    for (let axis = 0; axis < 3; axis++) {
      const { from, sign } = this.turn[axis]!
      let low = Infinity
      let high = -Infinity
      for (let i = 0; i < values.length; i += 3) {
        const value = (turned[i + axis] = sign * values[i + from]!)
        if (value < low) low = value
        if (value > high) high = value
      }
      if (min) min[axis] = low
      if (max) max[axis] = high
    }
    return accessor
  }

  private uvAccessor(values: Float32Array): number {
    const accessor = this.accessor(this.uvs, FLOAT, 'VEC2', values.length / 2)
    new Float32Array(...this.uvs.take(values.byteLength), values.length).set(values)
    return accessor
  }

  private indexAccessor(values: Uint32Array, vertices: number): number {
    // The greatest value of a type restarts a strip, so it is no index.
    const [List, type] = vertices < 0xffff ? [Uint16Array, UNSIGNED_SHORT] : [Uint32Array, UNSIGNED_INT]
    const accessor = this.accessor(this.indices, type, 'SCALAR', values.length)
    new List(...this.indices.take(values.length * List.BYTES_PER_ELEMENT), values.length).set(values)
    return accessor
  }
}

const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer)

function materialJson(material: Material): object {
  const linear = [16, 8, 0]
    .map((shift) => ((material.colour >> shift) & 255) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  const unseen = material === UNSEEN
  return {
    name: material.name,
    alphaMode: unseen ? 'MASK' : undefined,
    pbrMetallicRoughness: { baseColorFactor: [...linear, unseen ? 0 : 1], metallicFactor: 0, roughnessFactor: 0.9 },
  }
}
