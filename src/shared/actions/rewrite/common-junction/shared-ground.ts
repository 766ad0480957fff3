// Roads may overlap only inside a common junction, and a direct one need not say how far its branches do.
import type { RoadEnd } from '../../../model/end'
import { boxesOverlap, footprintOf, patchesOf, sharedPoint, type Patch } from '../../../network/footprint'
import type { Edit } from '../../edit'

/** Of its length, the most that a road gives up at one end. The rest leaves room for a piece at its other end. */
export const LARGEST_SHARE = 2 / 3
/** Metres. With more between them, one branch passes over the other. */
const SAME_LEVEL = 1

/** A patch, with the metres from its road's end to its two sides. */
interface Placed {
  patch: Patch
  near: number
  far: number
}

/** For each of the ends that lie side by side, the metres over which its traffic lanes overlap those of another. */
export function sharedLengths(edit: Edit, ends: RoadEnd[]): number[] {
  const all = ends.map((end) => (ends.length > 1 ? patchesFrom(edit, end) : []))
  return all.map((own, i) => {
    const others = all.filter((_, k) => ends[k]!.road !== ends[i]!.road).flat()
    // A straight road's patches are long, so the other's tells better where the two part.
    return own
      .flatMap((a) => others.flatMap((b) => (overlap(a.patch, b.patch) ? Math.min(a.far, b.far) : [])))
      .reduce((most, length) => Math.max(most, length), 0)
  })
}

/** Those that a piece could take in. Two branches may well meet again at their other ends. */
function patchesFrom(edit: Edit, { road: id, end }: RoadEnd): Placed[] {
  const road = edit.road(id)
  return patchesOf(footprintOf(road))
    .map((patch) =>
      end === 'start'
        ? { patch, near: patch.s, far: patch.end }
        : { patch, near: road.length - patch.end, far: road.length - patch.s },
    )
    .filter(({ near }) => near < LARGEST_SHARE * road.length)
}

function overlap(a: Patch, b: Patch): boolean {
  const [here, there] = (boxesOverlap(a.box, b.box) && sharedPoint(a, b)) || []
  return !!here && Math.abs(here[2] - there![2]) <= SAME_LEVEL
}
