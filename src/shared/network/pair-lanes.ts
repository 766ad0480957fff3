// Which lanes belong together where two road ends meet, whatever their links say. For that, see `statedPairs`.
import type { Point } from '../finding'
import { valueAt } from '../geometry/cubic'
import { hasWidth } from '../geometry/lane-edges'
import { toLocal, type Pose } from '../geometry/pose'
import { Station } from '../geometry/station'
import type { End } from '../model/end'
import { isDrivable } from '../model/lanes'
import { sAt, type Road } from '../model/road'
import { continues, flows, laneEndGap, roadLaneEnds, type LaneEnd } from './lane-end'

/** The id of a lane on one side of a boundary, and of one on the other. */
export type IdPair = [number, number]

export const swapped = (pairs: IdPair[]): IdPair[] => pairs.map(([a, b]) => [b, a])

/** Lanes whose corners meet this closely continue each other, whatever their types. */
const EXACT_GAP = 0.05
/** Ends further apart than this along the road are paired as they would lie once joined. */
const TOUCHING = 2

/** Lanes pair up only if more than this share of the narrower one lies against the other. */
const LEAST_OVERLAP = 0.25

/**
 * The lanes that continue each other, that of `a` first. `position` pairs those that lie against each other. `kind` pairs
 * by type and order from the centre, for ends whose lanes are yet to be made to fit.
 */
export function pairLanes(a: Road, aEnd: End, b: Road, bEnd: End, by: 'position' | 'kind' = 'position'): IdPair[] {
  const [ours, theirs] = [roadLaneEnds(a, aEnd).filter(hasWidth), roadLaneEnds(b, bEnd).filter(hasWidth)]
  if (!ours.length || !theirs.length) return []
  if (by === 'kind') return pairByKind(ours, theirs, aEnd === bEnd ? -1 : 1)
  const [here, there] = [centreLine(a, aEnd), centreLine(b, bEnd)]
  const inPlace = Math.abs(toLocal(here, there).x) < TOUCHING ? pairByOverlap(ours, here, theirs, here) : []
  return inPlace.length
    ? inPlace
    : pairByOverlap(ours, here, theirs, { ...there, hdg: there.hdg + (aEnd === bEnd ? Math.PI : 0) })
}

function centreLine(road: Road, end: End): Pose {
  const station = new Station(road, sAt(road, end))
  const [x, y] = station.point(valueAt(road.laneOffset, station.s))
  return { x, y, hdg: station.pose.hdg }
}

function pairByOverlap(ours: LaneEnd[], ourFrame: Pose, theirs: LaneEnd[], theirFrame: Pose): IdPair[] {
  const span = ({ inner, outer }: LaneEnd, frame: Pose): number[] =>
    [inner, outer].map(([x, y]: Point) => toLocal(frame, { x, y, hdg: 0 }).y).sort((p, q) => p - q)
  const candidates = ours.flatMap((a) =>
    theirs.map((b) => {
      const [p, q] = [span(a, ourFrame), span(b, theirFrame)]
      const overlap = (Math.min(p[1]!, q[1]!) - Math.max(p[0]!, q[0]!)) / Math.min(a.width, b.width)
      const exact = laneEndGap(a, b) < Math.min(EXACT_GAP, a.width / 2, b.width / 2)
      return { a: a.lane, b: b.lane, score: exact ? 2 : continues(a, b) ? overlap : 0 }
    }),
  )
  const pairs: IdPair[] = []
  for (const { a, b } of candidates.filter(({ score }) => score > LEAST_OVERLAP).sort((p, q) => q.score - p.score)) {
    if (!pairs.some((pair) => pair[0] === a || pair[1] === b)) pairs.push([a, b])
  }
  return pairs.sort((p, q) => q[0] - p[0])
}

/** `flip` is -1 where the roads meet head to head or tail to tail, so that the left of one is the right of the other. */
function pairByKind(ours: LaneEnd[], theirs: LaneEnd[], flip: number): IdPair[] {
  const outward = (lanes: LaneEnd[], sign: number): LaneEnd[] =>
    lanes.filter(({ lane }) => lane * sign > 0).sort((p, q) => sign * (p.lane - q.lane))
  const types = (lanes: LaneEnd[]): string[] => lanes.map(({ type }) => type)
  return [1, -1].flatMap((sign) => {
    const [a, b] = [outward(ours, sign), outward(theirs, sign * flip)]
    return alignTypes(types(a), types(b))
      .filter(([i, j]) => !isDrivable(a[i]!.type) || flows(a[i]!, b[j]!))
      .map(([i, j]): IdPair => [a[i]!.lane, b[j]!.lane])
  })
}

/** Pairs two lists of lane types in order, as many as can be, from the centre outward. */
export function alignTypes(ours: string[], theirs: string[]): [number, number][] {
  const kind = (type: string): string => (isDrivable(type) ? 'driving' : type === 'walking' ? 'sidewalk' : type)
  const best = Array.from({ length: ours.length + 1 }, () => Array.from({ length: theirs.length + 1 }, () => 0))
  const worth = (i: number, j: number): number =>
    kind(ours[i]!) !== kind(theirs[j]!) ? 0 : isDrivable(ours[i]!) ? 100 : 1
  for (let i = ours.length - 1; i >= 0; i--)
    for (let j = theirs.length - 1; j >= 0; j--)
      best[i]![j] = Math.max(best[i + 1]![j]!, best[i]![j + 1]!, best[i + 1]![j + 1]! + worth(i, j))
  const pairs: [number, number][] = []
  for (let [i, j] = [0, 0]; i < ours.length && j < theirs.length;) {
    if (worth(i, j) && best[i]![j] === best[i + 1]![j + 1]! + worth(i, j)) pairs.push([i++, j++])
    else if (best[i]![j] === best[i + 1]![j]) i++
    else j++
  }
  return pairs
}
