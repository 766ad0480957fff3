// The points along the edges of a junction's lanes, between which its paving is laid.
import type { Point } from '../../finding'
import { unit } from '../../geometry/vector'
import type { Budget } from '../budget'
import type { Cover, Slab } from './cover'
import { Lattice } from './lattice'
import { scratchBuffer } from '../scratch-buffer'

export interface EdgePoint {
  point: Point
  /** Set where the point lies on a road's end: the unit vector across that road. */
  roadEnd: Point | undefined
}

/** Metres within which two points are one. */
const SAME = 0.02

/** Fifteen bits of each coordinate. Points share a key only if they are the same, or 655 m apart. */
const keyOf = (x: number, y: number): number =>
  ((Math.floor(x / SAME) & 0x7fff) << 15) | (Math.floor(y / SAME) & 0x7fff)

/** An edge is known by the place of its start in a list of indices. This is the one after it in its triangle. */
export const next = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)

export class Edges {
  readonly points: EdgePoint[] = []
  private readonly byKey = new Map<number, EdgePoint>()
  private readonly lattice: Lattice | undefined

  /** Roads whose heights span less than `level` get no points that lie well under others, which say nothing of the outline. */
  constructor(
    slabs: readonly Slab[],
    cover: Cover,
    private readonly budget: Budget,
    level: number,
    /** Metres between points, at most. */
    private readonly step: number,
  ) {
    this.lattice = cover.box[5]! - cover.box[2]! < level ? Lattice.over(cover, step) : undefined
    for (let i = 0, first = 0; i < slabs.length; first += slabs[i++]!.positions.length)
      this.addSlab(slabs[i]!, cover.vertices, first)
  }

  addRing(ring: Point[]): void {
    const values = Float64Array.from(ring.flat())
    for (let i = 0; i < values.length; i += 3) this.addEdge(values, (i || values.length) - 3, i, undefined)
  }

  private addSlab({ indices, st }: Slab, vertices: Float64Array, first: number): void {
    let start = Infinity
    let end = -Infinity
    for (let i = 0; i < st.length; i += 2) {
      if (st[i]! < start) start = st[i]!
      if (st[i]! > end) end = st[i]!
    }
    const paired = pairedEdges(indices, st.length / 2)
    for (let edge = 0; edge < indices.length; edge++) {
      if (paired[edge]) continue
      const from = indices[edge]!
      const to = indices[next(edge)]!
      const s = st[2 * from]
      if (s !== st[2 * to]) this.addEdge(vertices, first + 3 * from, first + 3 * to, undefined)
      else if (s === start || s === end) this.addRoadEnd(vertices, first + 3 * from, first + 3 * to)
    }
  }

  private addRoadEnd(values: Float64Array, a: number, b: number): void {
    const x = values[b]! - values[a]!
    const y = values[b + 1]! - values[a + 1]!
    if (Math.sqrt(x * x + y * y) > SAME) this.addEdge(values, a, b, unit([x, y, 0]))
  }

  /** Between the points at two places in `values`, both included. */
  private addEdge(values: Float64Array, a: number, b: number, roadEnd: Point | undefined): void {
    const dx = values[b]! - values[a]!
    const dy = values[b + 1]! - values[a + 1]!
    const steps = Math.ceil(Math.sqrt(dx * dx + dy * dy) / this.step) || 1
    this.budget.spend(steps)
    for (let i = 0; i <= steps; i++) {
      const share = i / steps
      const x = values[a]! + dx * share
      const y = values[a + 1]! + dy * share
      if (roadEnd || !this.lattice?.coversAround(x, y))
        this.addPoint(x, y, values[a + 2]! + (values[b + 2]! - values[a + 2]!) * share, roadEnd)
    }
  }

  private addPoint(x: number, y: number, z: number, roadEnd: Point | undefined): void {
    const key = keyOf(x + SAME / 2, y + SAME / 2)
    const known = this.byKey.get(key)
    if (known) {
      known.point[2] = Math.min(known.point[2], z)
      known.roadEnd ??= roadEnd
    } else this.byKey.set(key, this.points[this.points.push({ point: [x, y, z], roadEnd }) - 1]!)
  }
}

const [scratchForLatest, scratchForEarlier, scratchForPaired] = [
  scratchBuffer(Int32Array),
  scratchBuffer(Int32Array),
  scratchBuffer(Int32Array),
]

/** For each edge, whether a second triangle runs back along it. The others are the edges of lanes. */
function pairedEdges(indices: Uint32Array, vertices: number): Int32Array {
  // The edges so far that start at each vertex, as chains.
  const latest = scratchForLatest(vertices).fill(-1, 0, vertices)
  const earlier = scratchForEarlier(indices.length)
  const paired = scratchForPaired(indices.length)
  for (let edge = 0; edge < indices.length; edge++) {
    const from = indices[edge]!
    let twin = latest[indices[next(edge)]!]!
    while (twin >= 0 && (paired[twin] || indices[next(twin)] !== from)) twin = earlier[twin]!
    paired[edge] = twin >= 0 ? (paired[twin] = 1) : 0
    earlier[edge] = latest[from]!
    latest[from] = edge
  }
  return paired
}
