// Plain triangles for what the viewport leaves to a shader or to instancing. Positions stay relative to the origin.
import type { Point } from '../finding'
import { cross, plus, pointAt, unit } from '../geometry/vector'
import type { BlockMesh, Bodies, Marks } from './block-mesh'
import { BodyBuilder } from './builders'
import { unitModel } from './models'
import { signFace } from './models/artwork'
import { scratch } from './pack'

/** For one road. The lines that follow, and any with a finer period in metres, come out unbroken. */
const MAX_DASHES = 100_000
const MIN_PERIOD = 0.05

export function colourAt({ colours }: Bodies, vertex: number): number {
  return (colours[3 * vertex]! << 16) | (colours[3 * vertex + 1]! << 8) | colours[3 * vertex + 2]!
}

/** Marks with each dash cut out. */
export function flatPaint(marks: Marks): Bodies {
  const { indices, pattern, positions, normals } = marks
  const paint = new BodyBuilder([0, 0, 0])
  let dashes = 0
  /** The quad that goes on where the last piece ended, if one does, and that end's right vertex. */
  let following = -1
  let lastRight = 0
  const point: Point = [0, 0, 0]
  const normal: Point = [0, 0, 0]
  const edge = (k: number, share: number): number => {
    for (let axis = 0, i = 3 * k; axis < 3; axis++, i++) {
      point[axis] = positions[i]! + (positions[i + 6]! - positions[i]!) * share
      normal[axis] = normals[i]!
    }
    return paint.vertex(point, normal)
  }
  const rung = (a: number, share: number): number => {
    edge(a, share)
    return edge(a + 1, share) - 1
  }
  const piece = (a: number, start: number, end: number): void => {
    const near = start === 0 && following === a ? lastRight : rung(a, start)
    const far = (lastRight = rung(a, end))
    paint.triangle(near, far, near + 1)
    paint.triangle(near + 1, far, far + 1)
    following = end === 1 ? a + 2 : -1
  }
  for (let i = 0; i < indices.length; i += 6) {
    const a = indices[i]!
    const from = pattern[4 * a]!
    const to = pattern[4 * a + 8]!
    const period = pattern[4 * a + 3]!
    paint.begin(marks.paths[marks.part[a]!]!, colourAt(marks, a))
    if (period < MIN_PERIOD || (dashes += Math.abs(to - from) / period) > MAX_DASHES) piece(a, 0, 1)
    else
      for (let n = Math.floor(from / period); n * period < to; n++) {
        const start = Math.max(from, n * period)
        const end = Math.min(to, n * period + pattern[4 * a + 2]!)
        if (end > start) piece(a, (start - from) / (to - from), (end - from) / (to - from))
      }
  }
  return paint.finish(scratch)
}

/** Bodies, with each instance and sign put in its place. */
export function flatFurniture({ bodies, instances, signs }: Pick<BlockMesh, 'bodies' | 'instances' | 'signs'>): Bodies {
  if (!instances.length && !signs.length) return bodies
  const all = new BodyBuilder([0, 0, 0])
  stamp(all, bodies, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])
  for (const { model, matrices, colour, path } of instances)
    for (let i = 0; i < matrices.length; i += 16) stamp(all, unitModel(model), matrices.subarray(i), path, colour)
  for (const sign of signs) stamp(all, signFace(sign), sign.matrix, sign.path)
  return all.finish()
}

function stamp(into: BodyBuilder, model: Bodies, m: ArrayLike<number>, path?: string, tint: number = 0xffffff): void {
  const [x, y, z, origin] = [0, 4, 8, 12].map((i): Point => [m[i]!, m[i + 1]!, m[i + 2]!]) as [
    Point,
    Point,
    Point,
    Point,
  ]
  const [nx, ny, nz] = [cross(y, z), cross(z, x), cross(x, y)]
  const placed = Array.from(model.part, (part, i) => {
    const [p, n] = [pointAt(model.positions, i), pointAt(model.normals, i)]
    const channel = (k: number): number => (model.colours[3 * i + k]! * ((tint >> (16 - 8 * k)) & 255)) / 255
    return into
      .begin(path ?? model.paths[part]!, (channel(0) << 16) | (channel(1) << 8) | channel(2))
      .vertex(
        plus(plus(plus(origin, x, p[0]), y, p[1]), z, p[2]),
        unit(plus(plus(plus([0, 0, 0], nx, n[0]), ny, n[1]), nz, n[2])),
      )
  })
  const { indices } = model
  for (let i = 0; i < indices.length; i += 3)
    into.triangle(placed[indices[i]!]!, placed[indices[i + 1]!]!, placed[indices[i + 2]!]!)
}
