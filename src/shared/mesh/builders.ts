// Collect vertices given in world coordinates, and pack them into the typed arrays of a BlockMesh.
import type { Point } from '../finding'
import { cross, minus, norm, plus, unit } from '../geometry/vector'
import type { Bodies, LaneInfo, Marks, Surface, Triangles } from './block-mesh'
import type { Budget } from './budget'
import { Pack } from './pack'
import { Table } from './table'

/** Twice the area, in m², below which a triangle is left out. */
const NO_AREA = 1e-9
/** No place on earth is this many metres from another. What lies beyond is left out. */
export const REACH = 1e8

/** The columns of a vertex: its position, its normal, and from here on what its kind of builder adds. */
const [POSITION, NORMAL, OWN] = [0, 3, 6]

class TriangleBuilder {
  protected readonly vertices: Table
  protected readonly triangles = new Table(3)
  private lost: Set<number> | undefined

  constructor(
    ownColumns: number,
    private readonly origin: Point,
    private readonly budget?: Budget,
  ) {
    this.vertices = new Table(OWN + ownColumns)
  }

  /** Returns where the vertex's own columns start. */
  protected place(point: Point, normal: Point): number {
    this.budget?.spend(1)
    const at = this.vertices.add()
    const { cells } = this.vertices
    const x = (cells[at] = point[0] - this.origin[0])
    const y = (cells[at + 1] = point[1] - this.origin[1])
    const z = (cells[at + 2] = point[2] - this.origin[2])
    if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < REACH)) {
      cells.fill(0, at, at + 3)
      ;(this.lost ??= new Set()).add(this.vertices.rows - 1)
    }
    cells[at + NORMAL] = normal[0]
    cells[at + NORMAL + 1] = normal[1]
    cells[at + NORMAL + 2] = normal[2]
    return at + OWN
  }

  protected join(a: number, b: number, c: number): void {
    const at = this.triangles.add()
    const { cells } = this.triangles
    cells[at] = a
    cells[at + 1] = b
    cells[at + 2] = c
  }

  protected anyLost(a: number, b: number, c: number): boolean {
    return !!this.lost && (this.lost.has(a) || this.lost.has(b) || this.lost.has(c))
  }

  /** Wound to face the way of its first vertex's normal, so that a lane that folds over still faces up. */
  triangle(a: number, b: number, c: number): void {
    const { cells: p, width } = this.vertices
    const i = width * a
    const j = width * b
    const k = width * c
    const n = i + NORMAL
    const ux = p[j]! - p[i]!
    const uy = p[j + 1]! - p[i + 1]!
    const uz = p[j + 2]! - p[i + 2]!
    const vx = p[k]! - p[i]!
    const vy = p[k + 1]! - p[i + 1]!
    const vz = p[k + 2]! - p[i + 2]!
    const facing = p[n]! * (uy * vz - uz * vy) + p[n + 1]! * (uz * vx - ux * vz) + p[n + 2]! * (ux * vy - uy * vx)
    if (this.anyLost(a, b, c)) return
    if (facing > NO_AREA) this.join(a, b, c)
    else if (facing < -NO_AREA) this.join(a, c, b)
  }

  /** Reserves the pack for all columns too, so take those next and they share one buffer. */
  protected packTriangles(pack: Pack): Triangles {
    const { vertices, triangles } = this
    pack.reserve(vertices.rows * vertices.width + 3 * triangles.rows)
    const indices = triangles.columns(pack, Uint32Array, 0, 3)
    triangles.release()
    const positions = vertices.columns(pack, Float32Array, POSITION, 3)
    return { positions, normals: vertices.columns(pack, Float32Array, NORMAL, 3), indices }
  }
}

export class SurfaceBuilder extends TriangleBuilder {
  readonly lanes: LaneInfo[] = []

  constructor(origin: Point, budget: Budget) {
    super(4, origin, budget)
  }

  vertex(point: Point, normal: Point, s: number, t: number, lane: number, geometryKind: number): number {
    const at = this.place(point, normal)
    const { cells, rows } = this.vertices
    cells[at] = Math.abs(s) < REACH ? s : 0
    cells[at + 1] = Math.abs(t) < REACH ? t : 0
    cells[at + 2] = lane
    cells[at + 3] = geometryKind
    return rows - 1
  }

  finish(pack: Pack): Surface {
    const { vertices, lanes } = this
    const { positions, normals, indices } = this.packTriangles(pack)
    const st = vertices.columns(pack, Float32Array, OWN, 2)
    const lane = vertices.columns(pack, Uint32Array, OWN + 2, 1)
    const geometryKind = vertices.columns(pack, Uint8Array, OWN + 3, 1)
    vertices.release()
    return { positions, normals, indices, st, lane, geometryKind, lanes }
  }
}

/** Red, green, blue and the part. */
const BODY_COLUMNS = 4

export class BodyBuilder extends TriangleBuilder {
  private readonly paths: string[] = []
  private colour = 0xffffff

  constructor(origin: Point, budget?: Budget, ownColumns: number = BODY_COLUMNS) {
    super(ownColumns, origin, budget)
  }

  /** What follows belongs to this element, and has this colour. */
  begin(path: string, colour: number): this {
    if (this.paths[this.paths.length - 1] !== path) this.paths.push(path)
    this.colour = colour
    return this
  }

  vertex(point: Point, normal: Point): number {
    const at = this.place(point, normal)
    const { cells, rows } = this.vertices
    cells[at] = this.colour >> 16
    cells[at + 1] = (this.colour >> 8) & 255
    cells[at + 2] = this.colour & 255
    cells[at + 3] = this.paths.length - 1
    return rows - 1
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
    if (!this.vertices.rows && !this.paths.length) return NO_BODIES
    const bodies = this.packBodies(pack)
    this.vertices.release()
    return bodies
  }

  packBodies(pack: Pack): Bodies {
    const { vertices, paths } = this
    const { positions, normals, indices } = this.packTriangles(pack)
    const colours = vertices.columns(pack, Uint8Array, OWN, 3)
    return { positions, normals, indices, colours, part: vertices.columns(pack, Uint32Array, OWN + 3, 1), paths }
  }
}

/** Most roads have no bodies, and share this empty set. */
const NO_BODIES = new BodyBuilder([0, 0, 0]).packBodies(new Pack())

/** A ribbon's cross-section. */
export interface Rung {
  right: Point
  left: Point
  normal: Point
  along: number
}

const [PATTERN, SPREAD] = [OWN + BODY_COLUMNS, OWN + BODY_COLUMNS + 4]

export class MarkBuilder extends BodyBuilder {
  constructor(origin: Point, budget: Budget) {
    super(origin, budget, SPREAD + 3 - OWN)
  }

  ribbon(rungs: readonly Rung[], painted: number, period: number): void {
    for (let i = 0; i < rungs.length; i++) {
      const index = this.edge(rungs[i]!, -1, painted, period)
      this.edge(rungs[i]!, 1, painted, period)
      if (!i || this.anyLost(index - 2, index, index + 1) || this.anyLost(index - 1, index, index)) continue
      this.join(index - 2, index, index - 1)
      this.join(index - 1, index, index + 1)
    }
  }

  private edge({ right, left, normal, along }: Rung, across: 1 | -1, painted: number, period: number): number {
    const point = across < 0 ? right : left
    const other = across < 0 ? left : right
    const index = this.vertex(point, normal)
    const { cells, width } = this.vertices
    const at = index * width
    cells[at + PATTERN] = Math.abs(along) < REACH ? along : 0
    cells[at + PATTERN + 1] = across
    cells[at + PATTERN + 2] = painted
    cells[at + PATTERN + 3] = period
    const x = (cells[at + SPREAD] = (point[0] - other[0]) / 2)
    const y = (cells[at + SPREAD + 1] = (point[1] - other[1]) / 2)
    const z = (cells[at + SPREAD + 2] = (point[2] - other[2]) / 2)
    if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < REACH)) cells.fill(0, at + SPREAD, at + SPREAD + 3)
    return index
  }

  override finish(pack: Pack): Marks {
    const { vertices } = this
    const { positions, normals, indices, colours, part, paths } = this.packBodies(pack)
    const pattern = vertices.columns(pack, Float32Array, PATTERN, 4)
    const spread = vertices.columns(pack, Float32Array, SPREAD, 3)
    vertices.release()
    return { positions, normals, indices, colours, part, paths, pattern, spread }
  }
}
