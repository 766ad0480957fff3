import { inForce } from '../../src/shared/geometry/cubic'
import { laneEdges, widthOf } from '../../src/shared/geometry/lane-edges'
import { Station } from '../../src/shared/geometry/station'
import { distance } from '../../src/shared/geometry/vector'
import type { Road } from '../../src/shared/model/road'

/** Two points in each lane at s, from left to right. */
function across(road: Road, s: number) {
  const station = new Station(road, s)
  return laneEdges(road, inForce(road.sections, s)!, s)
    .filter((edges) => widthOf(edges) > 1e-3)
    .flatMap(({ inner, outer }) =>
      [0.013, 0.987].map((part) => Math.max(inner, outer) - part * Math.abs(outer - inner)),
    )
    .map((t) => station.point(t))
}

/** How far the surface has moved at worst. `where` finds an old station again. */
export function drift(old: Road, where: (s: number) => [Road, number], reversed = false) {
  let worst = 0
  for (let i = 0; i < 23; i++) {
    const s = (old.length * (i + 0.4321)) / 23
    const [before, after] = [across(old, s), across(...where(s))]
    if (reversed) after.reverse()
    if (before.length !== after.length) return Infinity
    worst = Math.max(worst, ...before.map((point, k) => distance(point, after[k]!)))
  }
  return worst
}
