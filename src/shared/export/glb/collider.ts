import type { Triangles } from '../../mesh/block-mesh'
import { UNSEEN, type Shape } from './writer'

/** The surface as one welded sheet of positions alone, so that no wheel catches on a crack between lanes. */
export function colliderOf({ positions, indices }: Triangles): Shape {
  const places = new Map<string, number>()
  const kept: number[] = []
  const welded = (vertex: number): number => {
    const point = positions.subarray(3 * vertex, 3 * vertex + 3)
    const millimetres = point.map((value) => Math.round(value * 1000)).join()
    if (!places.has(millimetres)) places.set(millimetres, kept.push(...point) / 3 - 1)
    return places.get(millimetres)!
  }
  const renumbered = Uint32Array.from({ length: positions.length / 3 }, (_, vertex) => welded(vertex))
  const triangles: number[] = []
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => renumbered[indices[i + k]!]!) as [number, number, number]
    if (a !== b && b !== c && a !== c) triangles.push(a, b, c)
  }
  const groups = triangles.length ? [{ material: UNSEEN, indices: new Uint32Array(triangles) }] : []
  return { positions: new Float32Array(kept), groups }
}
