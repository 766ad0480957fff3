// How well two ends, or two lanes, fit each other.
import type { Point } from '../../finding'
import { wrapAngle } from '../../geometry/pose'
import { planDistance } from '../../geometry/vector'
import { carriesTraffic, continues, type LaneEnd } from '../lane-end'
import type { LinkedRoadEnd, Network } from '../network'

/** In multiples of `touchDistance`. A shorter road cannot be a loop whose ends meet. */
const SHORTEST_LOOP = 4

/** How far the worse corner misses its counterpart in plan. */
export function planGap(a: Pick<LaneEnd, 'inner' | 'outer'>, b: Pick<LaneEnd, 'inner' | 'outer'>): number {
  return Math.min(worseGap(a, b.inner, b.outer), worseGap(a, b.outer, b.inner))
}

function worseGap({ inner, outer }: Pick<LaneEnd, 'inner' | 'outer'>, p: Point, q: Point): number {
  return Math.sqrt(
    Math.max((p[0] - inner[0]) ** 2 + (p[1] - inner[1]) ** 2, (q[0] - outer[0]) ** 2 + (q[1] - outer[1]) ** 2),
  )
}

export function cornerGap(a: LaneEnd, b: LaneEnd): number {
  return Math.min(
    planDistance(a.inner, b.inner),
    planDistance(a.outer, b.outer),
    planDistance(a.inner, b.outer),
    planDistance(a.outer, b.inner),
  )
}

function rise(a: LaneEnd, b: LaneEnd): number {
  return Math.abs(a.inner[2] + a.outer[2] - b.inner[2] - b.outer[2]) / 2
}

/** The same place, within the tolerances, and not merely two slivers side by side. */
export function coincide(a: LaneEnd, b: LaneEnd, { tolerances }: Network): boolean {
  const gap = planGap(a, b)
  return gap < tolerances.gap && gap < Math.min(a.width, b.width) / 2 && rise(a, b) < tolerances.touchDistance
}

/** Near enough to be meant as one lane. */
export function meet(a: LaneEnd, b: LaneEnd, { tolerances: { touchDistance } }: Network): boolean {
  return planGap(a, b) < Math.min(touchDistance, a.width / 2, b.width / 2) && rise(a, b) < touchDistance
}

/** The angle by which one must turn to go on from one end into the other. */
export function turnBetween(
  a: Pick<LinkedRoadEnd, 'end'>,
  aHdg: number,
  b: Pick<LinkedRoadEnd, 'end'>,
  bHdg: number,
): number {
  return Math.abs(wrapAngle(aHdg - bHdg + (a.end === b.end ? Math.PI : 0)))
}

function faceEachOther(a: LinkedRoadEnd, b: LinkedRoadEnd, { tolerances }: Network): boolean {
  // A very short road's two ends are near and in line, but back to back.
  if (a.road === b.road && a.road.length < SHORTEST_LOOP * tolerances.touchDistance) return false
  return a.road.sound && b.road.sound && turnBetween(a, a.pose!.hdg, b, b.pose!.hdg) <= tolerances.touchAngle
}

/** The ends face each other, and a lane of one meets a lane of the other. */
export function touch(a: LinkedRoadEnd, b: LinkedRoadEnd, network: Network): boolean {
  return faceEachOther(a, b, network) && a.lanes.some((p) => b.lanes.some((q) => meet(p, q, network)))
}

/** The ends face each other, and lanes that could continue each other coincide. */
export function fitExactly(a: LinkedRoadEnd, b: LinkedRoadEnd, network: Network): boolean {
  const lanes = a.lanes.some(carriesTraffic) || b.lanes.some(carriesTraffic) ? a.lanes.filter(carriesTraffic) : a.lanes
  return (
    faceEachOther(a, b, network) && lanes.some((p) => b.lanes.some((q) => coincide(p, q, network) && continues(p, q)))
  )
}

/** The least distance between the ends' reference lines or lanes, whichever way they face. NaN if it is not known. */
export function distanceBetween(a: LinkedRoadEnd, b: LinkedRoadEnd): number {
  if (!a.road.sound || !b.road.sound) return NaN
  let least = planDistance(a.pose!.point, b.pose!.point)
  for (const p of a.lanes) for (const q of b.lanes) least = Math.min(least, planGap(p, q))
  return least
}

/** Enough for a link that the file states: they touch, or face each other with their reference lines together. */
export function adjoin(a: LinkedRoadEnd, b: LinkedRoadEnd, network: Network): boolean {
  return (
    faceEachOther(a, b, network) &&
    (planDistance(a.pose!.point, b.pose!.point) < network.tolerances.touchDistance || touch(a, b, network))
  )
}
