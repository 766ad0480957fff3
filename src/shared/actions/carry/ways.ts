// Which of a junction's new connecting roads serve the movements of its old ones.
import { ENDS, opposite, type End, type RoadEnd } from '../../model/end'
import type { Lane } from '../../model/lanes'
import type { ConnectingRoad, LanePath } from '../layout/layout'

/** A direction of travel through a connecting road. A road without traffic has one from each end, with no lanes. */
export interface Way {
  inner: ConnectingRoad
  entry: End
  path?: LanePath
}

export function waysOf(inner: ConnectingRoad): Way[] {
  const ways = inner.paths.map((path) => ({ inner, entry: path.entry, path }))
  return ways.length ? ways : ENDS.map((entry) => ({ inner, entry }))
}

/** The lanes of a way's road that traffic enters at the same end. */
export function lanesFromEntry(way: Way | undefined): Lane[] {
  return way?.inner.paths.flatMap(({ entry, lanes }) => (entry === way.entry ? lanes : [])) ?? []
}

const sameArm = (a: RoadEnd | undefined, b: RoadEnd | undefined): boolean =>
  !!a && a.road === b?.road && a.end === b.end

export const sameEntry = (a: Way, b: Way): boolean => sameArm(a.inner.arms[a.entry], b.inner.arms[b.entry])

export const sameExit = (a: Way, b: Way): boolean =>
  sameArm(a.inner.arms[opposite(a.entry)], b.inner.arms[opposite(b.entry)])

/** Higher for ways that are more alike, and 0 for those that share no arm. */
function likeness(a: Way, b: Way): number {
  const lanes = (side: 'from' | 'to'): number =>
    Math.abs((a.path?.[side]?.lane.id ?? 0) - (b.path?.[side]?.lane.id ?? 0))
  const arms = 2 * Number(sameEntry(a, b)) + Number(sameExit(a, b))
  if (!arms) return 0
  const sameKind = Number(!a.path === !b.path)
  // A road that was kept for the same movement may know its lanes by other numbers now.
  const kept = Number(
    a.inner.road.id === b.inner.road.id && a.inner.paths.length === b.inner.paths.length && a.entry === b.entry,
  )
  return 1000 * arms + 2500 * sameKind + 100 * kept - 2 * lanes('from') - lanes('to')
}

/** The most alike pair of one of `ways` and one of `among`. Undefined if none share an arm. */
export function bestMatch(ways: Way[], among: Way[]): [own: Way, other: Way] | undefined {
  let best: [Way, Way] | undefined
  let most = 0
  for (const own of ways) {
    for (const other of among) {
      const score = likeness(own, other)
      if (score > most) [best, most] = [[own, other], score]
    }
  }
  return best
}
