import { expect } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import type { Point } from '../../src/shared/finding'
import { plus, pointAt } from '../../src/shared/geometry/vector'
import type { BlockMesh, Triangles } from '../../src/shared/mesh/block-mesh'
import { meshBlock } from '../../src/shared/mesh/mesh-block'
import { parseElement } from '../../src/shared/xml/parse'

export const meshOf = (road: string, tolerance = 0.01) => meshBlock(parseElement(road).root!, tolerance)!

export async function meshesOf(text: string) {
  const engine = new Engine(inlinePool)
  await engine.update(parseDocument(text), { tolerance: 0.01 })
  return [...engine.meshes.values()]
}

export function verticesOf({ origin }: BlockMesh, { positions }: Triangles): Point[] {
  return Array.from({ length: positions.length / 3 }, (_, i) => plus(origin, pointAt(positions, i)))
}

/** The height of each upward triangle over a place, from the lowest. */
export function heightsAt(mesh: BlockMesh, x: number, y: number, triangles: Triangles = mesh.surface) {
  const at = (i: number) => plus(mesh.origin, pointAt(triangles.positions, triangles.indices[i]!))
  const found: number[] = []
  for (let i = 0; i < triangles.indices.length; i += 3) {
    const [a, b, c] = [at(i), at(i + 1), at(i + 2)]
    const side = (p: Point, q: Point) => (p[0] - x) * (q[1] - y) - (p[1] - y) * (q[0] - x)
    const [wa, wb, wc] = [side(b, c), side(c, a), side(a, b)]
    if (Math.min(wa, wb, wc) >= 0 && wa + wb + wc > 1e-9)
      found.push((wa * a[2] + wb * b[2] + wc * c[2]) / (wa + wb + wc))
  }
  return found.sort((a, b) => a - b)
}

export function expectNear(actual: ArrayLike<number>, wanted: number[], within = 1e-4) {
  const same = Array.from(actual, (value, i) => (Math.abs(value - wanted[i]!) <= within ? wanted[i] : value))
  expect(same).toEqual(wanted)
}

/** The least and the greatest x, y and z. */
export function extentOf(points: Point[]) {
  return [Math.min, Math.max].flatMap((end) => [0, 1, 2].map((axis) => end(...points.map((point) => point[axis]!))))
}
