import { BufferAttribute, BufferGeometry, DoubleSide, Vector3, type Intersection, type Ray } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import type { Point } from '../../shared/finding'
import { memoised } from '../../shared/memo'
import type { BlockMesh, LaneInfo, Triangles } from '../../shared/mesh/block-mesh'
import { isDrivable } from '../../shared/model/lanes'
import { isPaving } from './colours/mode'
import type { Hit } from './layer'

const treeOf = memoised(({ positions, indices }: Triangles) => {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
  return new MeshBVH(geometry.setIndex(new BufferAttribute(indices, 1)), { indirect: true })
})

/** Where a ray of the world meets triangles that are relative to `origin`. */
export function crossings(ray: Ray, triangles: Triangles, origin: Point): Intersection[] {
  if (!triangles.indices.length) return []

  const shift = new Vector3(...origin)
  const local = ray.clone()
  local.origin.sub(shift)
  const found = treeOf(triangles).raycast(local, DoubleSide)
  for (const { point } of found) point.add(shift)
  return found
}

/** Metres by which a hit counts as further away, so that of surfaces in one plane a driving lane comes first. */
function handicap(lane: LaneInfo): number {
  return isPaving(lane) ? 0.06 : isDrivable(lane.type) ? 0 : 0.01
}

export function laneHits(ray: Ray, meshes: [key: number, mesh: BlockMesh][]): Hit[] {
  return meshes.flatMap(([key, { surface, origin }]) =>
    crossings(ray, surface, origin).map(({ point, distance, face, barycoord }): Hit => {
      const { a, b, c } = face!
      const lane = surface.lanes[surface.lane[a]!]!
      const [s, t] = [0, 1].map((k) =>
        barycoord!.dot(new Vector3(surface.st[2 * a + k], surface.st[2 * b + k], surface.st[2 * c + k])),
      ) as [number, number]
      return {
        place: { key, path: lane.path },
        point: point.toArray(),
        distance: distance + handicap(lane),
        lane: isPaving(lane) ? undefined : { section: lane.section, id: lane.id, s, t },
      }
    }),
  )
}
