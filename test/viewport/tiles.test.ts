import fc from 'fast-check'
import { MeshBasicMaterial, type BufferAttribute, type Mesh } from 'three'
import { expect, test } from 'vitest'
import { ViewCamera } from '../../src/renderer/viewport/camera'
import { Batch } from '../../src/renderer/viewport/tiles/batch'
import { coarsen } from '../../src/renderer/viewport/tiles/coarsen'
import { Tiles } from '../../src/renderer/viewport/tiles/tiles'
import type { BlockMesh } from '../../src/shared/mesh/block-mesh'
import { meshRoad } from '../../src/shared/mesh/road-mesh'
import { readRoad } from '../../src/shared/model/road'
import { parseElement } from '../../src/shared/xml/parse'
import { road, type RoadOptions } from '../support/tiny-map'

const material = new MeshBasicMaterial()
const meshOf = (options: RoadOptions) => meshRoad({ road: readRoad(parseElement(road('1', options)).root!) }, [], 0.01)
const partOf = ({ surface: { positions, indices, st } }: BlockMesh) => ({ positions, indices, attributes: { st } })

/** Each triangle that has an area, as the x and the s of its corners. */
function triangles(indices: ArrayLike<number>, positions: ArrayLike<number>, st: ArrayLike<number>, shift: number) {
  const corners = Array.from(indices, (i) => `${Math.fround(positions[3 * i]! + shift)} ${st[2 * i]}`)
  return corners.flatMap((_, i) => (i % 3 || indices[i] === indices[i + 1] ? [] : corners.slice(i, i + 3).join()))
}

function drawnBy({ geometry }: Mesh) {
  const { index, attributes, drawRange } = geometry
  return triangles(
    index!.array.subarray(0, drawRange.count),
    attributes.position!.array,
    attributes.st!.array,
    0,
  ).sort()
}

test('a batch draws exactly its members, after any changes', () => {
  const meshes = [5, 20, 60, 150].map((length, i) => meshOf({ at: [7 * i, 0], segments: [[length, 0.02]] }))
  const change = fc.tuple(fc.nat(5), fc.constantFrom(undefined, ...meshes.keys()))
  fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 4 }), { maxLength: 10 }), (rounds) => {
      const members = new Map<number, BlockMesh>()
      const batch = new Batch([0, 0, 0], material, members, partOf)
      for (const round of rounds) {
        for (const [key, which] of round) {
          if (which === undefined) members.delete(key)
          else members.set(key, meshes[which]!)
          batch.touch(key)
        }
        const expected = [...members.values()].flatMap((mesh) =>
          triangles(mesh.surface.indices, mesh.surface.positions, mesh.surface.st, mesh.origin[0]),
        )
        expect(batch.refresh() ? drawnBy(batch.object) : []).toEqual(expected.sort())
      }
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a long drag keeps its buffers, and uploads only its own road', () => {
  const mesh = meshOf({ segments: [[50, 0.02]] })
  const members = new Map(Array.from({ length: 20 }, (_, key) => [key, mesh]))
  const batch = new Batch([0, 0, 0], material, members, partOf)
  batch.refresh()
  const { geometry } = batch.object
  const position = geometry.attributes.position as BufferAttribute
  for (let step = 0; step < 100; step++) {
    position.clearUpdateRanges()
    batch.touch(3)
    batch.refresh()
    expect(position.updateRanges.map(({ count }) => count)).toEqual([mesh.surface.positions.length])
  }
  expect(batch.object.geometry).toBe(geometry)
})

test('the coarse surface of a bend has far fewer triangles, and nearly the same area', () => {
  const { surface } = meshOf({ segments: [[40, 0.05]] })
  const { kept, indices } = coarsen(surface)
  let area = 0
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => surface.positions.subarray(3 * kept[indices[i + k]!]!))
    area += ((b![0]! - a![0]!) * (c![1]! - a![1]!) - (b![1]! - a![1]!) * (c![0]! - a![0]!)) / 2
  }
  expect(indices.length).toBeLessThan(surface.indices.length / 3)
  expect(area / (40 * 7)).toBeCloseTo(1, 1)
})

test('a road that has a tile to itself keeps its buffers through an edit', () => {
  const tiles = new Tiles({ material, fine: partOf })
  const buffersWith = (length: number) => {
    tiles.update(new Map([[1, meshOf({ segments: [length] })]]))
    tiles.prepare({ sees: () => true } as any)
    return (tiles.object.children[0] as Mesh).geometry
  }
  expect(buffersWith(50)).toBe(buffersWith(52))
})

test('a city is a few calls from afar, and near the camera only what is in view', () => {
  const mesh = meshOf({ segments: [50] })
  const tiles = new Tiles({ material, fine: partOf, coarse: partOf })
  const at = (i: number): BlockMesh => ({
    ...mesh,
    origin: [690_000 + 100 * (i % 30), 5_400_000 + 100 * Math.floor(i / 30), 0],
  })
  tiles.update(new Map(Array.from({ length: 900 }, (_, i) => [i, at(i)])))
  const camera = Object.assign(new ViewCamera(true), { width: 800, height: 600 })
  const roadsAndCalls = (metres: number) => {
    camera.frame([[691_500, 5_401_500, 0]], metres)
    tiles.prepare({ sees: (box: any) => camera.sees(box), finestIn: (box: any) => camera.finestIn(box) } as any)
    const batches = tiles.object.children as Mesh[]
    return [batches.flatMap(drawnBy).length / (mesh.surface.indices.length / 3), batches.length] as const
  }
  const [far, near] = [roadsAndCalls(4000), roadsAndCalls(200)]
  expect(far[0]).toBe(900)
  expect(far[1]).toBeLessThanOrEqual(9)
  expect(near[0]).toBeGreaterThan(4)
  expect(near[0]).toBeLessThanOrEqual(4 * 16)
})
