import type { Point } from '../finding'
import { valueAt } from '../geometry/cubic'
import { toLocal, type Pose } from '../geometry/pose'
import { Station } from '../geometry/station'
import type { End } from '../model/end'
import { isDrivable } from '../model/lanes'
import { sAt, type Road } from '../model/road'
import { laneEndGap, roadLaneEnds, type LaneEnd } from './lane-end'

/** A lane narrower than this has not begun, or has ended, and is not linked. */
const NO_WIDTH = 1e-3
/** Lanes whose corners meet this closely continue each other, whatever their types. */
const EXACT_GAP = 0.05
/** Ends further apart than this along the road are paired as they would lie once joined. */
const TOUCHING = 2

/** The lanes that continue each other where two road ends meet, as [lane of a, lane of b]. */
export function pairLanes(a: Road, aEnd: End, b: Road, bEnd: End): [number, number][] {
  if (!a.geometries.length || !b.geometries.length) return []
  const [here, there] = [centreLine(a, aEnd), centreLine(b, bEnd)]
  const [ours, theirs] = [roadLaneEnds(a, aEnd), roadLaneEnds(b, bEnd)].map((lanes) =>
    lanes.filter(({ width }) => width > NO_WIDTH),
  )
  const inPlace = Math.abs(toLocal(here, there).x) < TOUCHING ? pairByOverlap(ours!, here, theirs!, here) : []
  return inPlace.length
    ? inPlace
    : pairByOverlap(ours!, here, theirs!, { ...there, hdg: there.hdg + (aEnd === bEnd ? Math.PI : 0) })
}

function centreLine(road: Road, end: End): Pose {
  const station = new Station(road, sAt(road, end))
  const [x, y] = station.point(valueAt(road.laneOffset, station.s))
  return { x, y, hdg: station.pose.hdg }
}

function pairByOverlap(ours: LaneEnd[], ourFrame: Pose, theirs: LaneEnd[], theirFrame: Pose): [number, number][] {
  const span = ({ inner, outer }: LaneEnd, frame: Pose): number[] =>
    [inner, outer].map(([x, y]: Point) => toLocal(frame, { x, y, hdg: 0 }).y).sort((p, q) => p - q)
  const candidates = ours.flatMap((a) =>
    theirs.map((b) => {
      const [p, q] = [span(a, ourFrame), span(b, theirFrame)]
      const alike = isDrivable(a.type)
        ? isDrivable(b.type) && (a.arrives === b.departs || a.departs === b.arrives)
        : a.type === b.type
      const overlap = (Math.min(p[1]!, q[1]!) - Math.max(p[0]!, q[0]!)) / Math.min(a.width, b.width)
      const exact = laneEndGap(a, b) < Math.min(EXACT_GAP, a.width / 2, b.width / 2)
      return { a: a.lane, b: b.lane, score: exact ? 2 : alike ? overlap : 0 }
    }),
  )
  const pairs: [number, number][] = []
  for (const { a, b } of candidates.filter(({ score }) => score > 0.25).sort((p, q) => q.score - p.score)) {
    if (!pairs.some((pair) => pair[0] === a || pair[1] === b)) pairs.push([a, b])
  }
  return pairs.sort((p, q) => q[0] - p[0])
}
