// What a junction's roads cover in plan: the points along their lanes' edges, and their height at any place.
import type { Point } from '../../finding'
import type { BlockMesh, Surface } from '../block-mesh'
import type { Budget } from '../budget'
import { minus, mix, plus, pointAt, unit } from '../vector'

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

const keyOf = (x: number, y: number, side: number): number => Math.floor(x / side) * 1_000_003 + Math.floor(y / side)

/** All points are relative to `origin`. */
export class Cover {
  private readonly edgePoints = new Map<number, EdgePoint>()
  private readonly cells = new Map<number, [Point, Point, Point][]>()

  constructor(
    slabs: readonly Slab[],
    origin: Point,
    private readonly budget: Budget,
  ) {
    for (const slab of slabs) this.addSlab(slab, minus(slab.origin, origin))
  }

  get points(): EdgePoint[] {
    return [...this.edgePoints.values()]
  }

  /** Of the lowest lane at a place; Infinity where there is none. */
  heightAt(x: number, y: number): number {
    let lowest = Infinity
    const near = this.cells.get(keyOf(x, y, CELL)) ?? []
    this.budget.spend(near.length / 100)
    for (const triangle of near) {
      const a = triangle[0]
      const b = triangle[1]
      const c = triangle[2]
      const wa = (b[0] - x) * (c[1] - y) - (b[1] - y) * (c[0] - x)
      const wb = (c[0] - x) * (a[1] - y) - (c[1] - y) * (a[0] - x)
      const wc = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x)
      if (wa >= 0 && wb >= 0 && wc >= 0) lowest = Math.min(lowest, (wa * a[2] + wb * b[2] + wc * c[2]) / (wa + wb + wc))
    }
    return lowest
  }

  /** Both ends are included. */
  addEdge(a: Point, b: Point, mouth?: Point): void {
    const steps = Math.ceil(Math.hypot(b[0] - a[0], b[1] - a[1]) / STEP) || 1
    this.budget.spend(steps)
    for (let i = 0; i <= steps; i++) {
      const point = mix(a, b, i / steps)
      const key = keyOf(point[0] + SAME / 2, point[1] + SAME / 2, SAME)
      const known = this.edgePoints.get(key)
      if (!known) this.edgePoints.set(key, { point, mouth })
      else [known.point[2], known.mouth] = [Math.min(known.point[2], point[2]), known.mouth ?? mouth]
    }
  }

  private addSlab({ positions, indices, st }: Slab, shift: Point): void {
    const count = positions.length / 3
    const points = Array.from({ length: count }, (_, i) => plus(shift, pointAt(positions, i)))
    // An edge of a lane is one that no second triangle runs back along.
    const edges = new Set<number>()
    for (let i = 0; i < indices.length; i += 3) {
      this.addTriangle(points[indices[i]!]!, points[indices[i + 1]!]!, points[indices[i + 2]!]!)
      for (let k = 0; k < 3; k++) {
        const a = indices[i + k]!
        const b = indices[i + ((k + 1) % 3)]!
        if (!edges.delete(b * count + a)) edges.add(a * count + b)
      }
    }
    let [first, last] = [Infinity, -Infinity]
    for (let i = 0; i < st.length; i += 2) [first, last] = [Math.min(first, st[i]!), Math.max(last, st[i]!)]
    for (const edge of edges) {
      const [a, b] = [Math.floor(edge / count), edge % count]
      const s = st[2 * a]
      const [x, y] = minus(points[b]!, points[a]!)
      if (s !== st[2 * b]) this.addEdge(points[a]!, points[b]!)
      else if ((s === first || s === last) && Math.hypot(x, y) > SAME)
        this.addEdge(points[a]!, points[b]!, unit([x, y, 0]))
    }
  }

  private addTriangle(a: Point, b: Point, c: Point): void {
    if (!((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 1e-4)) return
    const triangle: [Point, Point, Point] = [a, b, c]
    const [x0, x1] = [Math.floor(Math.min(a[0], b[0], c[0]) / CELL), Math.max(a[0], b[0], c[0]) / CELL]
    const [y0, y1] = [Math.floor(Math.min(a[1], b[1], c[1]) / CELL), Math.max(a[1], b[1], c[1]) / CELL]
    this.budget.spend(((x1 - x0 + 1) * (y1 - y0 + 1)) / 10)
    for (let x = x0; x <= x1; x++)
      for (let y = y0; y <= y1; y++) {
        const key = keyOf(x, y, 1)
        if (!this.cells.get(key)?.push(triangle)) this.cells.set(key, [triangle])
      }
  }
}
