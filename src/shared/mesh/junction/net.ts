// A Delaunay triangulation of a junction's edge points, and which of its triangles are paved.
import Delaunator from 'delaunator'
import type { Point } from '../../finding'
import { cross, dot, minus, planDistance, unit } from '../../geometry/vector'
import { scratch } from '../pack'
import { next, type EdgePoint } from './cover'

/** In m². A larger gap between a junction's roads is land, and so is a round one: a roundabout's island. */
const MAX_GAP = 300
const MIN_ISLAND = 12
/** Area against that of a circle with the same rim. Four straights and four turns can leave an octagon, which has 0.95. */
const ROUND = 0.96
/** The cosine within which an edge runs along a road's end. */
const ALONG_MOUTH = 0.98

const triangleOf = (edge: number): number => Math.floor(edge / 3)

export class Net {
  readonly count: number
  /** For each edge, the point at which it starts, and the edge that runs back along it or -1. */
  readonly starts: Uint32Array
  private readonly twins: Int32Array

  constructor(readonly points: readonly EdgePoint[]) {
    const plan = new Float64Array(2 * points.length)
    points.forEach(({ point }, i) => {
      plan[2 * i] = point[0]
      plan[2 * i + 1] = point[1]
    })
    const { triangles, halfedges } = new Delaunator(plan)
    ;[this.starts, this.twins, this.count] = [triangles, halfedges, triangles.length / 3]
  }

  corner(edge: number): Point {
    return this.points[this.starts[edge]!]!.point
  }

  centre(triangle: number): Point {
    const a = this.corner(3 * triangle)
    const b = this.corner(3 * triangle + 1)
    const c = this.corner(3 * triangle + 2)
    return [(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3, (a[2] + b[2] + c[2]) / 3]
  }

  /** Twice as long as the triangle's area. */
  normal(triangle: number): Point {
    const a = this.corner(3 * triangle)
    return cross(minus(this.corner(3 * triangle + 2), a), minus(this.corner(3 * triangle + 1), a))
  }

  /** The covered triangles, and the gaps that they and the roads' ends enclose. */
  withGaps(covered: readonly boolean[]): boolean[] {
    const paved = covered.slice()
    const seen = covered.slice()
    for (let first = 0; first < this.count; first++) {
      if (seen[first]) continue
      const gap = [first]
      let area = 0
      let rim = 0
      let open = false
      seen[first] = true
      for (const triangle of gap) {
        area += Math.abs(this.normal(triangle)[2]) / 2
        for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
          const beyond = triangleOf(this.twins[edge]!)
          if ((beyond >= 0 && covered[beyond]) || this.isMouth(edge))
            rim += planDistance(this.corner(edge), this.corner(next(edge)))
          else if (beyond < 0) open = true
          else if (!seen[beyond]) seen[beyond] = gap.push(beyond) > 0
        }
      }
      const island = area > MAX_GAP || (area > MIN_ISLAND && (4 * Math.PI * area) / rim ** 2 > ROUND)
      if (!open && !island) for (const triangle of gap) paved[triangle] = true
    }
    return paved
  }

  /** The rims of the paved triangles, as points' indices. Outer ones run clockwise. */
  rims(paved: readonly boolean[]): number[][] {
    const onRim = (edge: number): boolean =>
      paved[triangleOf(edge)]! && (this.twins[edge]! < 0 || !paved[triangleOf(this.twins[edge]!)])
    const seen = scratch.zeros(Uint8Array, this.starts.length)
    const rims: number[][] = []
    for (let first = 0; first < seen.length; first++) {
      if (seen[first] || !onRim(first)) continue
      const rim: number[] = []
      for (let edge = first; !seen[edge];) {
        seen[edge] = 1
        rim.push(this.starts[edge]!)
        for (edge = next(edge); !onRim(edge);) edge = next(this.twins[edge]!)
      }
      rims.push(rim)
    }
    return rims
  }

  private isMouth(edge: number): boolean {
    const a = this.points[this.starts[edge]!]!
    const b = this.points[this.starts[next(edge)]!]!
    if (!a.mouth || !b.mouth) return false
    const way = unit([b.point[0] - a.point[0], b.point[1] - a.point[1], 0])
    return Math.min(Math.abs(dot(a.mouth, way)), Math.abs(dot(b.mouth, way))) > ALONG_MOUTH
  }
}
