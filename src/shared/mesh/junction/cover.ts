// What a junction's roads cover in plan: the points along their lanes' edges, and their height at any place.
import type { Point } from '../../finding'
import { minus, mix, planDistance, plus, pointAt, unit } from '../../geometry/vector'
import type { BlockMesh, Surface } from '../block-mesh'
import type { Budget } from '../budget'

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

/** A small integer is far quicker as a key than a large one. Squares share one only if they lie 32,768 sides apart. */
const keyOf = (x: number, y: number, side: number): number =>
  ((Math.floor(x / side) & 0x7fff) << 15) | (Math.floor(y / side) & 0x7fff)

/** An edge is known by the place of its start in a list of indices. This is the one after it in its triangle. */
export const next = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)

/** All points are relative to `origin`. */
export class Cover {
  private readonly edgePoints = new Map<number, EdgePoint>()
  /** The three corners of each triangle that may reach into a cell. */
  private readonly cells = new Map<number, Point[]>()
  private lowest = Infinity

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

  /** Of the lowest lane at a place, or `ceiling` where none is lower. */
  heightAt(x: number, y: number, ceiling: number): number {
    return ceiling <= this.lowest ? ceiling : this.search(x, y, ceiling, this.lowest)
  }

  covers(x: number, y: number): boolean {
    return this.search(x, y, Infinity, Number.MAX_VALUE) < Infinity
  }

  /** Without the points that lie well under other roads, which say nothing of the outline. */
  outlying(points: EdgePoint[]): EdgePoint[] {
    const known = new Map<number, boolean>()
    const covered = (column: number, row: number): boolean => {
      const key = keyOf(column, row, 1)
      let is = known.get(key)
      if (is === undefined) known.set(key, (is = this.covers(column * STEP, row * STEP)))
      return is
    }
    return points.filter(({ point, mouth }) => {
      const x = Math.floor(point[0] / STEP)
      const y = Math.floor(point[1] / STEP)
      return mouth || !(covered(x, y) && covered(x + 1, y) && covered(x, y + 1) && covered(x + 1, y + 1))
    })
  }

  /** The lowest height under `ceiling`, or the first that is down to `enough`. */
  private search(x: number, y: number, ceiling: number, enough: number): number {
    let lowest = ceiling
    const near = this.cells.get(keyOf(x, y, CELL)) ?? []
    this.budget.spend(near.length / 300)
    for (let i = 0; i < near.length && lowest > enough; i += 3) {
      const a = near[i]!
      const b = near[i + 1]!
      const c = near[i + 2]!
      const wa = (b[0] - x) * (c[1] - y) - (b[1] - y) * (c[0] - x)
      if (wa < 0) continue
      const wb = (c[0] - x) * (a[1] - y) - (c[1] - y) * (a[0] - x)
      const wc = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x)
      if (wb >= 0 && wc >= 0) lowest = Math.min(lowest, (wa * a[2] + wb * b[2] + wc * c[2]) / (wa + wb + wc))
    }
    return lowest
  }

  /** Both ends are included. */
  addEdge(a: Point, b: Point, mouth?: Point): void {
    const steps = Math.ceil(planDistance(a, b) / STEP) || 1
    this.budget.spend(steps)
    for (let i = 0; i <= steps; i++) {
      const point = mix(a, b, i / steps)
      const key = keyOf(point[0] + SAME / 2, point[1] + SAME / 2, SAME)
      const known = this.edgePoints.get(key)
      if (!known) this.edgePoints.set(key, { point, mouth })
      else {
        known.point[2] = Math.min(known.point[2], point[2])
        known.mouth ??= mouth
      }
    }
  }

  private addSlab({ positions, indices, st }: Slab, shift: Point): void {
    const points: Point[] = []
    let first = Infinity
    let last = -Infinity
    for (let i = 0; i < st.length / 2; i++) {
      points.push(plus(shift, pointAt(positions, i)))
      first = Math.min(first, st[2 * i]!)
      last = Math.max(last, st[2 * i]!)
    }
    for (let i = 0; i < indices.length; i += 3)
      this.addTriangle(points[indices[i]!]!, points[indices[i + 1]!]!, points[indices[i + 2]!]!)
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
    const x0 = Math.floor(Math.min(a[0], b[0], c[0]) / CELL)
    const y0 = Math.floor(Math.min(a[1], b[1], c[1]) / CELL)
    const x1 = Math.max(a[0], b[0], c[0]) / CELL
    const y1 = Math.max(a[1], b[1], c[1]) / CELL
    this.budget.spend(((x1 - x0 + 1) * (y1 - y0 + 1)) / 10)
    for (let x = x0; x <= x1; x++)
      for (let y = y0; y <= y1; y++) {
        const key = keyOf(x, y, 1)
        if (!this.cells.get(key)?.push(a, b, c)) this.cells.set(key, [a, b, c])
      }
  }
}

/** The edges that no second triangle runs back along, which are those of the lanes. */
function loneEdges(indices: Uint32Array, vertices: number): number[] {
  // The edges so far that start at each vertex, as chains.
  const latest = Array<number>(vertices).fill(-1)
  const earlier = Array<number>(indices.length).fill(-1)
  const paired = Array<boolean>(indices.length).fill(false)
  for (let edge = 0; edge < indices.length; edge++) {
    const from = indices[edge]!
    let twin = latest[indices[next(edge)]!]!
    while (twin >= 0 && (paired[twin] || indices[next(twin)] !== from)) twin = earlier[twin]!
    if (twin >= 0) paired[twin] = paired[edge] = true
    earlier[edge] = latest[from]!
    latest[from] = edge
  }
  const lone: number[] = []
  for (let edge = 0; edge < paired.length; edge++) if (!paired[edge]) lone.push(edge)
  return lone
}
