// A Delaunay triangulation of a junction's edge points, and which of its triangles are paved.
import Delaunator from 'delaunator'
import type { Point } from '../../finding'
import { cross, dot, minus, unit } from '../../geometry/vector'
import { scratch } from '../pack'
import { next, type EdgePoint } from './edges'

/** In m². A larger gap between a junction's roads is land, and so is a round one: a roundabout's island. */
const MAX_GAP = 300
const MIN_ISLAND = 12
/** Area against that of a circle with the same rim. Four straights and four turns can leave an octagon, which has 0.95. */
const ROUND = 0.96
/** The cosine within which an edge runs along a road's end. */
const ALONG_MOUTH = 0.98

const triangleOf = (edge: number): number => (edge / 3) | 0

export class Net {
  readonly count: number
  /** For each edge, the point at which it starts, and the edge that runs back along it or -1. */
  readonly starts: Uint32Array
  private readonly twins: Int32Array
  /** x and y of each point. */
  private readonly plan: Float64Array
  /** For each triangle, 1 or 0. */
  readonly paved: Uint8Array

  constructor(readonly points: readonly EdgePoint[]) {
    const plan = (this.plan = new Float64Array(2 * points.length))
    for (let i = 0; i < points.length; i++) {
      plan[2 * i] = points[i]!.point[0]
      plan[2 * i + 1] = points[i]!.point[1]
    }
    const { triangles, halfedges } = new Delaunator(plan)
    this.starts = triangles
    this.twins = halfedges
    this.count = triangles.length / 3
    this.paved = scratch.zeros(Uint8Array, this.count)
  }

  /** Paves the triangles whose middles lie in an area. */
  pave(area: { covers(x: number, y: number): boolean }): void {
    const { plan, starts, paved } = this
    for (let triangle = 0; triangle < paved.length; triangle++) {
      const a = 2 * starts[3 * triangle]!
      const b = 2 * starts[3 * triangle + 1]!
      const c = 2 * starts[3 * triangle + 2]!
      if (area.covers((plan[a]! + plan[b]! + plan[c]!) / 3, (plan[a + 1]! + plan[b + 1]! + plan[c + 1]!) / 3))
        paved[triangle] = 1
    }
  }

  /** Twice as long as the triangle's area. */
  normal(triangle: number): Point {
    const corner = (i: number): Point => this.points[this.starts[3 * triangle + i]!]!.point
    return cross(minus(corner(2), corner(0)), minus(corner(1), corner(0)))
  }

  /** Paves the gaps that the paved triangles and the roads' ends enclose. */
  fillGaps(): void {
    const covered = scratch.list(Uint8Array, this.paved)
    const seen = scratch.list(Uint8Array, this.paved)
    for (let first = 0; first < seen.length; first++) if (!seen[first]) this.fillGap(first, covered, seen)
  }

  private fillGap(first: number, covered: Uint8Array, seen: Uint8Array): void {
    const gap = [first]
    let area = 0
    let rim = 0
    let open = false
    seen[first] = 1
    for (let i = 0; i < gap.length; i++) {
      const start = 3 * gap[i]!
      area += Math.abs(this.run(start, 0) * this.run(start + 1, 1) - this.run(start, 1) * this.run(start + 1, 0)) / 2
      for (let edge = start; edge < start + 3; edge++) {
        const twin = this.twins[edge]!
        if ((twin >= 0 && covered[triangleOf(twin)]) || this.isMouth(edge))
          rim += Math.sqrt(this.run(edge, 0) ** 2 + this.run(edge, 1) ** 2)
        else if (twin < 0) open = true
        else if (!seen[triangleOf(twin)]) {
          seen[triangleOf(twin)] = 1
          gap.push(triangleOf(twin))
        }
      }
    }
    const island = area > MAX_GAP || (area > MIN_ISLAND && (4 * Math.PI * area) / rim ** 2 > ROUND)
    if (!open && !island) for (let i = 0; i < gap.length; i++) this.paved[gap[i]!] = 1
  }

  /** The rims of the paved triangles, as points' indices. Outer ones run clockwise. */
  rims(): number[][] {
    const seen = scratch.zeros(Uint8Array, this.starts.length)
    const rims: number[][] = []
    for (let first = 0; first < seen.length; first++) {
      if (seen[first] || !this.isOnRim(first)) continue
      const rim: number[] = []
      for (let edge = first; !seen[edge];) {
        seen[edge] = 1
        rim.push(this.starts[edge]!)
        for (edge = next(edge); !this.isOnRim(edge);) edge = next(this.twins[edge]!)
      }
      rims.push(rim)
    }
    return rims
  }

  private isOnRim(edge: number): boolean {
    const twin = this.twins[edge]!
    return this.paved[triangleOf(edge)] === 1 && (twin < 0 || this.paved[triangleOf(twin)] === 0)
  }

  /** How far an edge goes along x or y. */
  private run(edge: number, axis: 0 | 1): number {
    return this.plan[2 * this.starts[next(edge)]! + axis]! - this.plan[2 * this.starts[edge]! + axis]!
  }

  private isMouth(edge: number): boolean {
    const a = this.points[this.starts[edge]!]!.roadEnd
    const b = this.points[this.starts[next(edge)]!]!.roadEnd
    if (!a || !b) return false
    const way = unit([this.run(edge, 0), this.run(edge, 1), 0])
    return Math.min(Math.abs(dot(a, way)), Math.abs(dot(b, way))) > ALONG_MOUTH
  }
}
