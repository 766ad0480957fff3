// What a junction's roads cover in plan, and their height at any place.
import type { Point } from '../../finding'
import type { BlockMesh, Surface } from '../block-mesh'
import type { Budget } from '../budget'
import { scratchBuffer } from '../scratch-buffer'

/** As much of a road's mesh as paving needs. */
export interface Slab extends Pick<BlockMesh, 'origin'>, Pick<Surface, 'positions' | 'indices' | 'st'> {}

/** Metres: the side of a cell of the index. */
const CELL = 3
/** The index repeats after so many cells, so distant triangles may share a cell, which only costs a test. */
const CELLS = 32
const cellOf = (column: number, row: number): number => (column & (CELLS - 1)) * CELLS + (row & (CELLS - 1))

const [scratchForVertices, scratchForCorners, scratchForLinks] = [
  scratchBuffer(Float64Array),
  scratchBuffer(Int32Array),
  scratchBuffer(Int32Array),
]
/** The triangles that may reach into each cell, as a chain of links. A link is the next link and a place in `corners`. */
const firstLinks = new Int32Array(CELLS ** 2)

/** All points are relative to `origin`. Covers share scratch buffers, so one is valid until the next is made. */
export class Cover {
  /** x, y and z of each vertex, slab after slab. */
  readonly vertices: Float64Array
  /** The bounds of the triangles that cover anything: the least x, y and z, and then the greatest. */
  readonly box = Float64Array.of(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity)
  /** For each corner of a triangle, a place in `vertices`. */
  private readonly corners: Int32Array
  private links: Int32Array
  private linked = 2

  constructor(
    slabs: readonly Slab[],
    origin: Point,
    private readonly budget: Budget,
  ) {
    const corners = slabs.reduce((sum, { indices }) => sum + indices.length, 0)
    this.vertices = scratchForVertices(slabs.reduce((sum, { positions }) => sum + positions.length, 0))
    this.corners = scratchForCorners(corners)
    this.links = scratchForLinks(4 * corners)
    firstLinks.fill(0)
    for (let i = 0, vertex = 0, corner = 0; i < slabs.length; i++) {
      const slab = slabs[i]!
      this.addVertices(slab, origin, vertex)
      this.addTriangles(slab.indices, vertex, corner)
      vertex += slab.positions.length
      corner += slab.indices.length
    }
  }

  /** The height of the lowest lane at a place, or `ceiling` where none is lower. */
  heightAt(x: number, y: number, ceiling: number): number {
    return ceiling <= this.box[2]! ? ceiling : this.search(x, y, ceiling, this.box[2]!)
  }

  covers(x: number, y: number): boolean {
    return this.search(x, y, Infinity, Number.MAX_VALUE) < Infinity
  }

  /** The lowest height under `ceiling`, or the first that is down to `enough`. */
  private search(x: number, y: number, ceiling: number, enough: number): number {
    let lowest = ceiling
    const { vertices, corners, links } = this
    let tried = 0
    let link = firstLinks[cellOf(Math.floor(x / CELL), Math.floor(y / CELL))]!
    for (; link && lowest > enough; link = links[link]!, tried++) {
      const at = links[link + 1]!
      const i = corners[at]!
      const j = corners[at + 1]!
      const k = corners[at + 2]!
      const bx = vertices[j]! - x
      const by = vertices[j + 1]! - y
      const cx = vertices[k]! - x
      const cy = vertices[k + 1]! - y
      const a = bx * cy - by * cx
      if (a < 0) continue
      const ax = vertices[i]! - x
      const ay = vertices[i + 1]! - y
      const b = cx * ay - cy * ax
      const c = ax * by - ay * bx
      if (a >= 0 && b >= 0 && c >= 0)
        lowest = Math.min(lowest, (a * vertices[i + 2]! + b * vertices[j + 2]! + c * vertices[k + 2]!) / (a + b + c))
    }
    this.budget.spend(tried / 100)
    return lowest
  }

  private addVertices(slab: Slab, origin: Point, first: number): void {
    const { vertices } = this
    const { positions } = slab
    for (let axis = 0; axis < 3; axis++) {
      const shift = slab.origin[axis]! - origin[axis]!
      for (let i = axis; i < positions.length; i += 3) vertices[first + i] = shift + positions[i]!
    }
  }

  private addTriangles(indices: Uint32Array, firstVertex: number, firstCorner: number): void {
    const { vertices: v, corners } = this
    for (let i = 0; i < indices.length; i += 3) {
      const at = firstCorner + i
      const a = (corners[at] = firstVertex + 3 * indices[i]!)
      const b = (corners[at + 1] = firstVertex + 3 * indices[i + 1]!)
      const c = (corners[at + 2] = firstVertex + 3 * indices[i + 2]!)
      if ((v[b]! - v[a]!) * (v[c + 1]! - v[a + 1]!) - (v[b + 1]! - v[a + 1]!) * (v[c]! - v[a]!) > 1e-4)
        this.enter(at, a, b, c)
    }
  }

  private enter(at: number, a: number, b: number, c: number): void {
    const { vertices: v, box } = this
    for (let axis = 0; axis < 3; axis++) {
      const low = (reach[axis] = Math.min(v[a + axis]!, v[b + axis]!, v[c + axis]!))
      const high = (reach[3 + axis] = Math.max(v[a + axis]!, v[b + axis]!, v[c + axis]!))
      if (low < box[axis]!) box[axis] = low
      if (high > box[3 + axis]!) box[3 + axis] = high
    }
    const x0 = Math.floor(reach[0]! / CELL)
    const y0 = Math.floor(reach[1]! / CELL)
    const x1 = reach[3]! / CELL
    const y1 = reach[4]! / CELL
    const cells = (x1 - x0 + 1) * (y1 - y0 + 1)
    this.budget.spend(cells / 10)
    let { linked, links } = this
    if (linked + 2 * cells > links.length) {
      this.links = new Int32Array(2 * Math.ceil(linked + 2 * cells))
      this.links.set(links)
      links = this.links
    }
    for (let x = x0; x <= x1; x++)
      for (let y = y0; y <= y1; y++, linked += 2) {
        links[linked] = firstLinks[cellOf(x, y)]!
        links[linked + 1] = at
        firstLinks[cellOf(x, y)] = linked
      }
    this.linked = linked
  }
}

/** As `Cover.box`, of the triangle in hand. */
const reach = new Float64Array(6)
