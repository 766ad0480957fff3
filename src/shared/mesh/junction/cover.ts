// What a junction's roads cover in plan: the points along their lanes' edges, and their height at any place.
import type { Point } from '../../finding'
import { minus, planDistance, unit } from '../../geometry/vector'
import type { BlockMesh, Surface } from '../block-mesh'
import type { Budget } from '../budget'
import { scratch } from '../pack'
import { Lattice } from './lattice'

/** As much of a road's mesh as paving needs. */
export interface Slab extends Pick<BlockMesh, 'origin'>, Pick<Surface, 'positions' | 'indices' | 'st'> {}

export interface EdgePoint {
  point: Point
  /** Across the road, where the point lies on one of its ends. */
  mouth?: Point
}

/** Metres between edge points, at most; the side of a cell of the index; and how near two points are one. */
export const STEP = 1.5
const CELL = 3
const SAME = 0.02

/** A small integer is far quicker as a key than a large one. Points share one only if they are the same, or 655 m apart. */
const keyOf = (x: number, y: number): number =>
  ((Math.floor(x / SAME) & 0x7fff) << 15) | (Math.floor(y / SAME) & 0x7fff)

/** The index repeats after so many cells, which only costs a needless look. */
const CELLS = 32
const cellOf = (column: number, row: number): number => (column & (CELLS - 1)) * CELLS + (row & (CELLS - 1))

/** An edge is known by the place of its start in a list of indices. This is the one after it in its triangle. */
export const next = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)

/** All points are relative to `origin`. */
export class Cover {
  private readonly edgePoints = new Map<number, EdgePoint>()
  /** x, y and z of the three corners of each triangle. */
  private readonly corners: number[] = []
  /** The triangles that may reach into each cell, as a chain of links. A link is the next link and a place in `corners`. */
  private readonly firstLinks = scratch.zeros(Int32Array, CELLS ** 2)
  private readonly links: number[] = [0, 0]
  private lowest = Infinity
  private highest = -Infinity
  private readonly lattice: Lattice | undefined

  /** Roads whose heights span less than `level` get no points that lie well under others, which say nothing of the outline. */
  constructor(
    slabs: readonly Slab[],
    origin: Point,
    private readonly budget: Budget,
    level: number,
  ) {
    const vertices = slabs.map((slab) => this.addSurface(slab, minus(slab.origin, origin)))
    if (this.highest - this.lowest < level) this.lattice = Lattice.over(vertices, STEP, (x, y) => this.covers(x, y))
    slabs.forEach((slab, i) => this.addEdges(slab, vertices[i]!))
  }

  get points(): EdgePoint[] {
    return [...this.edgePoints.values()]
  }

  /** Of the lowest lane at a place, or `ceiling` where none is lower. */
  heightAt(x: number, y: number, ceiling: number): number {
    return ceiling <= this.lowest ? ceiling : this.search(x, y, ceiling, this.lowest)
  }

  covers(x: number, y: number): boolean {
    return this.search(x, y, Infinity, Number.MAX_VALUE) < Infinity
  }

  /** The lowest height under `ceiling`, or the first that is down to `enough`. */
  private search(x: number, y: number, ceiling: number, enough: number): number {
    let lowest = ceiling
    const { corners, links } = this
    let tried = 0
    let link = this.firstLinks[cellOf(Math.floor(x / CELL), Math.floor(y / CELL))]!
    for (; link && lowest > enough; link = links[link]!, tried++) {
      const at = links[link + 1]!
      const ax = corners[at]! - x
      const ay = corners[at + 1]! - y
      const bx = corners[at + 3]! - x
      const by = corners[at + 4]! - y
      const cx = corners[at + 6]! - x
      const cy = corners[at + 7]! - y
      const a = bx * cy - by * cx
      const b = cx * ay - cy * ax
      const c = ax * by - ay * bx
      if (a >= 0 && b >= 0 && c >= 0)
        lowest = Math.min(lowest, (a * corners[at + 2]! + b * corners[at + 5]! + c * corners[at + 8]!) / (a + b + c))
    }
    this.budget.spend(tried / 100)
    return lowest
  }

  /** Both ends are included. */
  addEdge(a: Point, b: Point, mouth?: Point): void {
    const steps = Math.ceil(planDistance(a, b) / STEP) || 1
    this.budget.spend(steps)
    for (let i = 0; i <= steps; i++) {
      const share = i / steps
      const x = a[0] + (b[0] - a[0]) * share
      const y = a[1] + (b[1] - a[1]) * share
      if (!mouth && this.lattice?.holdsAround(x, y)) continue
      const z = a[2] + (b[2] - a[2]) * share
      const key = keyOf(x + SAME / 2, y + SAME / 2)
      const known = this.edgePoints.get(key)
      if (!known) this.edgePoints.set(key, { point: [x, y, z], mouth })
      else {
        known.point[2] = Math.min(known.point[2], z)
        known.mouth ??= mouth
      }
    }
  }

  /** Returns its vertices. */
  private addSurface({ positions, indices }: Slab, shift: Point): Point[] {
    const points: Point[] = []
    for (let i = 0; i < positions.length; i += 3)
      points.push([shift[0] + positions[i]!, shift[1] + positions[i + 1]!, shift[2] + positions[i + 2]!])
    for (let i = 0; i < indices.length; i += 3)
      this.addTriangle(points[indices[i]!]!, points[indices[i + 1]!]!, points[indices[i + 2]!]!)
    return points
  }

  private addEdges({ indices, st }: Slab, points: Point[]): void {
    let first = Infinity
    let last = -Infinity
    for (let i = 0; i < st.length; i += 2) {
      first = Math.min(first, st[i]!)
      last = Math.max(last, st[i]!)
    }
    for (const edge of loneEdges(indices, points.length)) {
      const a = points[indices[edge]!]!
      const b = points[indices[next(edge)]!]!
      const s = st[2 * indices[edge]!]
      if (s !== st[2 * indices[next(edge)]!]) this.addEdge(a, b)
      else if ((s === first || s === last) && planDistance(a, b) > SAME)
        this.addEdge(a, b, unit([b[0] - a[0], b[1] - a[1], 0]))
    }
  }

  private addTriangle(a: Point, b: Point, c: Point): void {
    if (!((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 1e-4)) return
    this.lowest = Math.min(this.lowest, a[2], b[2], c[2])
    this.highest = Math.max(this.highest, a[2], b[2], c[2])
    const x0 = Math.floor(Math.min(a[0], b[0], c[0]) / CELL)
    const y0 = Math.floor(Math.min(a[1], b[1], c[1]) / CELL)
    const x1 = Math.max(a[0], b[0], c[0]) / CELL
    const y1 = Math.max(a[1], b[1], c[1]) / CELL
    this.budget.spend(((x1 - x0 + 1) * (y1 - y0 + 1)) / 10)
    const at = this.corners.push(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2]) - 9
    const { firstLinks, links } = this
    for (let x = x0; x <= x1; x++)
      for (let y = y0; y <= y1; y++) firstLinks[cellOf(x, y)] = links.push(firstLinks[cellOf(x, y)]!, at) - 2
  }
}

/** The edges that no second triangle runs back along, which are those of the lanes. */
function loneEdges(indices: Uint32Array, vertices: number): number[] {
  // The edges so far that start at each vertex, as chains.
  const latest = scratch.zeros(Int32Array, vertices).fill(-1)
  const earlier = scratch.zeros(Int32Array, indices.length)
  const paired = scratch.zeros(Uint8Array, indices.length)
  for (let edge = 0; edge < indices.length; edge++) {
    const from = indices[edge]!
    let twin = latest[indices[next(edge)]!]!
    while (twin >= 0 && (paired[twin] || indices[next(twin)] !== from)) twin = earlier[twin]!
    if (twin >= 0) paired[twin] = paired[edge] = 1
    earlier[edge] = latest[from]!
    latest[from] = edge
  }
  const lone: number[] = []
  for (let edge = 0; edge < paired.length; edge++) if (!paired[edge]) lone.push(edge)
  return lone
}
