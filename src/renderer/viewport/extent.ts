// Where the map lies.
import { Box3, Vector3 } from 'three'
import { clamp } from '../../shared/clamp'
import type { MapDocument } from '../../shared/document/document'
import { whereabouts } from '../../shared/document/whereabouts'
import type { Point } from '../../shared/finding'
import { memoised } from '../../shared/memo'
import type { BlockMesh } from '../../shared/mesh/block-mesh'
import type { Box } from './camera'

/** About so many points stand for a map that is to be framed. */
const OUTLINE_POINTS = 4000

/** Around a block's surface and paint, in the world. */
export const boxOf = memoised((mesh: BlockMesh): Box3 => {
  const box = new Box3().setFromArray(mesh.surface.positions).union(new Box3().setFromArray(mesh.marks.positions))
  return box.translate(new Vector3(...mesh.origin))
})

export function plainBox({ min, max }: Box3): Box {
  return { min: min.toArray(), max: max.toArray() }
}

export function outlineOf(meshes: readonly BlockMesh[]): Point[] {
  const each = OUTLINE_POINTS / meshes.length
  if (each < 16) return corners(meshes.reduce((box, mesh) => box.union(boxOf(mesh)), new Box3()))
  return meshes.flatMap(({ origin: [x, y, z], surface: { positions } }) => {
    const count = Math.min(Math.floor(each), positions.length / 3)
    return Array.from({ length: count }, (_, i): Point => {
      const at = 3 * Math.round((i * (positions.length / 3 - 1)) / (count - 1))
      return [x + positions[at]!, y + positions[at + 1]!, z + positions[at + 2]!]
    })
  })
}

const ROUGH_POINTS = 300

/** Where a map's roads will lie, going by a sample of their text, at the height given. */
export function roughOutlineOf({ blocks }: MapDocument, z: number): Point[] {
  const roads = blocks.filter(({ name }) => name === 'road')
  const stride = Math.ceil(roads.length / ROUGH_POINTS)
  const positions = roads.filter((_, i) => i % stride === 0).map(({ text }) => whereabouts(text))
  return positions.flatMap((position): Point[] => (position ? [[...position, z]] : []))
}

function corners(box: Box3): Point[] {
  const ends = box.isEmpty() ? [] : [box.min, box.max]
  return ends.flatMap(({ x }) => ends.flatMap(({ y }) => ends.map(({ z }): Point => [x, y, z])))
}

/** Zero, unless the whole map lies above or below that. */
export function groundUnder(points: readonly Point[]): number {
  const heights = points.map(([, , z]) => z)
  return heights.length ? clamp(0, Math.min(...heights), Math.max(...heights)) : 0
}
