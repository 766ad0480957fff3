// Collect vertices given in world coordinates, and pack them into the typed arrays of a BlockMesh.
import type { Point } from '../finding'
import { cross, minus, norm, plus, unit } from '../geometry/vector'
import type { Bodies, LaneInfo, Marks, Surface } from './block-mesh'
import type { Budget } from './budget'
import { Pack } from './pack'

/** Twice the area, in m², below which a triangle is left out. */
const NO_AREA = 1e-9
/** No place on earth is this many metres from another. What lies beyond is left out. */
export const REACH = 1e8

class TriangleBuilder {
  protected readonly positions: number[] = []
  protected readonly normals: number[] = []
  protected readonly indices: number[] = []
  private lost: Set<number> | undefined

  constructor(
    private readonly origin: Point,
    private readonly budget?: Budget,
  ) {}

  protected place(point: Point, normal: Point): number {
    this.budget?.spend(1)
    const index = this.positions.length / 3
    const x = point[0] - this.origin[0]
    const y = point[1] - this.origin[1]
    const z = point[2] - this.origin[2]
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) < REACH) this.positions.push(x, y, z)
    else {
      this.positions.push(0, 0, 0)
      ;(this.lost ??= new Set()).add(index)
    }
    this.normals.push(normal[0], normal[1], normal[2])
    return index
  }

  protected anyLost(a: number, b: number, c: number): boolean {
    return !!this.lost && (this.lost.has(a) || this.lost.has(b) || this.lost.has(c))
  }

  /** Wound to face the way of its first vertex's normal, so that a lane that folds over still faces up. */
  triangle(a: number, b: number, c: number): void {
    const { positions: p, normals: n } = this
    const i = 3 * a
    const j = 3 * b
    const k = 3 * c
    const ux = p[j]! - p[i]!
    const uy = p[j + 1]! - p[i + 1]!
    const uz = p[j + 2]! - p[i + 2]!
    const vx = p[k]! - p[i]!
    const vy = p[k + 1]! - p[i + 1]!
    const vz = p[k + 2]! - p[i + 2]!
    const facing = n[i]! * (uy * vz - uz * vy) + n[i + 1]! * (uz * vx - ux * vz) + n[i + 2]! * (ux * vy - uy * vx)
    if (this.anyLost(a, b, c)) return
    if (facing > NO_AREA) this.indices.push(a, b, c)
    else if (facing < -NO_AREA) this.indices.push(a, c, b)
  }

  /** Room for the positions, normals and indices, and so many more words for each vertex. */
  protected reserve(pack: Pack, more: number): void {
    pack.reserve(((6 + more) * this.positions.length) / 3 + this.indices.length)
  }
}

export class SurfaceBuilder extends TriangleBuilder {
  readonly lanes: LaneInfo[] = []
  private readonly st: number[] = []
  private readonly lane: number[] = []
  private readonly geometryKind: number[] = []

  vertex(point: Point, normal: Point, s: number, t: number, lane: number, geometryKind: number): number {
    const index = this.place(point, normal)
    this.st.push(Math.abs(s) < REACH ? s : 0, Math.abs(t) < REACH ? t : 0)
    this.lane.push(lane)
    this.geometryKind.push(geometryKind)
    return index
  }

  finish(pack: Pack): Surface {
    this.reserve(pack, 4)
    return {
      positions: pack.list(Float32Array, this.positions),
      normals: pack.list(Float32Array, this.normals),
      indices: pack.list(Uint32Array, this.indices),
      st: pack.list(Float32Array, this.st),
      lane: pack.list(Uint32Array, this.lane),
      geometryKind: pack.list(Uint8Array, this.geometryKind),
      lanes: this.lanes,
    }
  }
}

export class BodyBuilder extends TriangleBuilder {
  private readonly colours: number[] = []
  private readonly part: number[] = []
  private readonly paths: string[] = []
  private colour = 0xffffff

  /** What follows belongs to this element, and has this colour. */
  begin(path: string, colour: number): this {
    if (this.paths[this.paths.length - 1] !== path) this.paths.push(path)
    this.colour = colour
    return this
  }

  vertex(point: Point, normal: Point): number {
    const index = this.place(point, normal)
    this.colours.push(this.colour >> 16, (this.colour >> 8) & 255, this.colour & 255)
    this.part.push(this.paths.length - 1)
    return index
  }

  /** A flat, convex face, counter-clockwise seen from outside. Two corners may be one. */
  polygon(corners: readonly Point[]): void {
    let area: Point = [0, 0, 0]
    for (let i = 2; i < corners.length; i++)
      area = plus(area, cross(minus(corners[i - 1]!, corners[0]!), minus(corners[i]!, corners[0]!)))
    if (!(norm(area) > NO_AREA)) return
    const normal = unit(area)
    const indices = corners.map((corner) => this.vertex(corner, normal))
    for (let i = 2; i < indices.length; i++) this.triangle(indices[0]!, indices[i - 1]!, indices[i]!)
  }

  /** A solid through convex rings, each counter-clockwise seen from the next. */
  tube(rings: readonly Point[][]): void {
    if (rings.length < 2) return
    this.polygon(rings[0]!.toReversed())
    this.sheet(rings.map((ring) => [...ring, ring[0]!]))
    this.polygon(rings.at(-1)!)
  }

  /** As `tube`, but through lines that stay open, and with no ends. */
  sheet(lines: readonly Point[][]): void {
    for (let i = 1; i < lines.length; i++) {
      const [from, to] = [lines[i - 1]!, lines[i]!]
      for (let k = 1; k < from.length; k++) this.polygon([from[k - 1]!, from[k]!, to[k]!, to[k - 1]!])
    }
  }

  finish(pack: Pack = new Pack()): Bodies {
    this.reserve(pack, 2)
    return {
      positions: pack.list(Float32Array, this.positions),
      normals: pack.list(Float32Array, this.normals),
      indices: pack.list(Uint32Array, this.indices),
      colours: pack.list(Uint8Array, this.colours),
      part: pack.list(Uint32Array, this.part),
      paths: this.paths,
    }
  }
}

/** A ribbon's cross-section. */
export interface Rung {
  right: Point
  left: Point
  normal: Point
  along: number
}

export class MarkBuilder extends BodyBuilder {
  private readonly pattern: number[] = []
  private readonly spread: number[] = []

  ribbon(rungs: readonly Rung[], painted: number, period: number): void {
    for (let i = 0; i < rungs.length; i++) {
      const { right, left, normal, along } = rungs[i]!
      const index = this.edge(right, left, normal)
      this.edge(left, right, normal)
      const phase = Math.abs(along) < REACH ? along : 0
      this.pattern.push(phase, -1, painted, period, phase, 1, painted, period)
      if (i && !this.anyLost(index - 2, index, index + 1) && !this.anyLost(index - 1, index, index))
        this.indices.push(index - 2, index, index - 1, index - 1, index, index + 1)
    }
  }

  private edge(point: Point, other: Point, normal: Point): number {
    const index = this.vertex(point, normal)
    const x = (point[0] - other[0]) / 2
    const y = (point[1] - other[1]) / 2
    const z = (point[2] - other[2]) / 2
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) < REACH) this.spread.push(x, y, z)
    else this.spread.push(0, 0, 0)
    return index
  }

  override finish(pack: Pack): Marks {
    this.reserve(pack, 9)
    const { positions, normals, indices, colours, part, paths } = super.finish(pack)
    const pattern = pack.list(Float32Array, this.pattern)
    return { positions, normals, indices, colours, part, paths, pattern, spread: pack.list(Float32Array, this.spread) }
  }
}
