// Where each object and signal is, for picking it and for showing it selected.
import { Box3, Matrix4, Vector3, type Ray } from 'three'
import type { Point } from '../../../shared/finding'
import { plus, pointAt } from '../../../shared/geometry/vector'
import { memoised } from '../../../shared/memo'
import type { BlockMesh, Bodies } from '../../../shared/mesh/block-mesh'
import { unitModel } from '../../../shared/mesh/models'
import { signFace } from '../../../shared/mesh/models/artwork'
import type { Figure } from '../figures'
import type { Hit } from '../layer'
import { crossings } from '../pick'

/** A longer row or body is shown selected only in its first part. */
const MAX_FIGURES = 2000
/** Metres by which a thing counts as nearer, so that flat ones come before the lane that they lie on. */
const HEAD_START = 0.02
const ZERO: Point = [0, 0, 0]

interface Copy {
  model: Bodies
  matrices: Float32Array
  path: string
}

function copiesOf({ instances, signs }: BlockMesh): Copy[] {
  return [
    ...signs.map((sign) => ({ model: signFace(sign), matrices: sign.matrix, path: sign.path })),
    ...instances.map(({ model, matrices, path }) => ({ model: unitModel(model), matrices, path })),
  ]
}

const modelBox = memoised((model: Bodies): Box3 => new Box3().setFromArray(model.positions))

/** Around all of a block's furniture, in the world. */
export const furnitureBox = memoised((mesh: BlockMesh): Box3 => {
  const [box, each, matrix] = [new Box3().setFromArray(mesh.bodies.positions), new Box3(), new Matrix4()]
  for (const { model, matrices } of copiesOf(mesh))
    for (let i = 0; i < matrices.length; i += 16)
      box.union(each.copy(modelBox(model)).applyMatrix4(matrix.fromArray(matrices, i)))
  return box.translate(new Vector3(...mesh.origin))
})

export function furnitureHits(ray: Ray, key: number, mesh: BlockMesh): Hit[] {
  if (!ray.intersectsBox(furnitureBox(mesh))) return []
  const { bodies, origin } = mesh
  const hit = (path: string, point: Vector3): Hit => ({
    place: { key, path },
    point: point.toArray(),
    distance: point.distanceTo(ray.origin) - HEAD_START,
  })
  const hits = crossings(ray, bodies, origin).map(({ face, point }) => hit(bodies.paths[bodies.part[face!.a]!]!, point))
  const [shift, matrix, inverse, local] = [
    new Matrix4().makeTranslation(...origin),
    new Matrix4(),
    new Matrix4(),
    ray.clone(),
  ]
  for (const { model, matrices, path } of copiesOf(mesh))
    for (let i = 0; i < matrices.length; i += 16) {
      local.copy(ray).applyMatrix4(inverse.copy(matrix.fromArray(matrices, i).premultiply(shift)).invert())
      if (local.intersectsBox(modelBox(model)))
        for (const { point } of crossings(local, model, ZERO)) hits.push(hit(path, point.applyMatrix4(matrix)))
    }
  return hits
}

/** Of the element at `path`, or of the object or signal that holds it. */
export function furnitureFigures(mesh: BlockMesh, path: string): Figure[] {
  const owner = /^(objects|signals)\/[^/]+/.exec(path)?.[0]
  if (!owner) return []
  const owned = (other: string): boolean => other === owner || other.startsWith(`${owner}/`)
  const lines = [mesh.bodies, mesh.marks].flatMap((bodies) => creases(bodies, owned))
  for (const { model, matrices } of copiesOf(mesh).filter((copy) => owned(copy.path)))
    for (let i = 0; i < matrices.length && lines.length < MAX_FIGURES; i += 16)
      lines.push(...boxEdges(modelBox(model), new Matrix4().fromArray(matrices, i)))
  return lines.slice(0, MAX_FIGURES).map((points) => ({
    kind: 'line',
    points: points.map((point) => plus(mesh.origin, point)),
    ink: 'selected',
    width: 1.5,
  }))
}

function boxEdges({ min, max }: Box3, matrix: Matrix4): Point[][] {
  const corner = (bits: number): Point =>
    new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z)
      .applyMatrix4(matrix)
      .toArray()
  return [
    [0, 1, 3, 2, 0, 4, 5, 7, 6, 4],
    [1, 5],
    [3, 7],
    [2, 6],
  ].map((run) => run.map(corner))
}

/** The edges that belong to one triangle only, which are those of each flat face. */
function creases({ indices, positions, part, paths }: Bodies, owned: (path: string) => boolean): Point[][] {
  const [wanted, count] = [paths.map(owned), part.length]
  const edges = new Set<number>()
  for (let i = 0; i < indices.length && edges.size < MAX_FIGURES; i++) {
    const [a, b] = [indices[i]!, indices[i % 3 === 2 ? i - 2 : i + 1]!]
    if (wanted[part[a]!] && !edges.delete(b * count + a)) edges.add(a * count + b)
  }
  return Array.from(edges, (edge) => [pointAt(positions, Math.floor(edge / count)), pointAt(positions, edge % count)])
}
