// How well two ends, or two lanes, fit each other.
import type { Point } from '../../finding'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { wrapAngle } from '../../geometry/pose'
import { planDistance } from '../../geometry/vector'
import { isDrivable } from '../../model/lanes'
import type { Mouth } from '../../network/mouth'
import type { Tip } from '../../network/network'
import { NARROWEST_USABLE } from '../seam-limits'
import type { Scene } from './rule'

/** In touching distances. */
const SHORTEST_LOOP = 4

export function hasWidth({ width }: Mouth): boolean {
  return width > NO_WIDTH
}

export function carriesTraffic({ type, width }: Mouth): boolean {
  return width >= NARROWEST_USABLE && isDrivable(type)
}

/** Whether traffic can pass from one of two facing lanes into the other. */
export function flows(a: Mouth, b: Mouth): boolean {
  return (a.arrives && b.departs) || (a.departs && b.arrives)
}

/** How far the worse corner misses its counterpart in plan. */
export function planGap(a: Pick<Mouth, 'inner' | 'outer'>, b: Pick<Mouth, 'inner' | 'outer'>): number {
  return Math.min(worseGap(a, b.inner, b.outer), worseGap(a, b.outer, b.inner))
}

function worseGap({ inner, outer }: Pick<Mouth, 'inner' | 'outer'>, p: Point, q: Point): number {
  return Math.sqrt(
    Math.max((p[0] - inner[0]) ** 2 + (p[1] - inner[1]) ** 2, (q[0] - outer[0]) ** 2 + (q[1] - outer[1]) ** 2),
  )
}

export function cornerGap(a: Mouth, b: Mouth): number {
  return Math.min(
    planDistance(a.inner, b.inner),
    planDistance(a.outer, b.outer),
    planDistance(a.inner, b.outer),
    planDistance(a.outer, b.inner),
  )
}

function rise(a: Mouth, b: Mouth): number {
  return Math.abs(a.inner[2] + a.outer[2] - b.inner[2] - b.outer[2]) / 2
}

/** The same place, within the tolerances, and not merely two slivers side by side. */
export function coincide(a: Mouth, b: Mouth, { tolerances }: Scene): boolean {
  const gap = planGap(a, b)
  return gap < tolerances.gap && gap < Math.min(a.width, b.width) / 2 && rise(a, b) < tolerances.touchDistance
}

/** Near enough to be meant as one lane. */
export function meet(a: Mouth, b: Mouth, { tolerances: { touchDistance } }: Scene): boolean {
  return planGap(a, b) < Math.min(touchDistance, a.width / 2, b.width / 2) && rise(a, b) < touchDistance
}

/** The angle by which one must turn to go on from one end into the other. */
export function turnBetween(a: Pick<Tip, 'end'>, aHdg: number, b: Pick<Tip, 'end'>, bHdg: number): number {
  return Math.abs(wrapAngle(aHdg - bHdg + (a.end === b.end ? Math.PI : 0)))
}

function face(a: Tip, b: Tip, { tolerances }: Scene): boolean {
  // A stub's two ends are near and in line, but back to back.
  if (a.road === b.road && a.road.length < SHORTEST_LOOP * tolerances.touchDistance) return false
  return a.road.sound && b.road.sound && turnBetween(a, a.pose!.hdg, b, b.pose!.hdg) <= tolerances.touchAngle
}

/** The ends face each other, and a lane of one meets a lane of the other. */
export function touch(a: Tip, b: Tip, scene: Scene): boolean {
  return face(a, b, scene) && a.mouths.some((p) => b.mouths.some((q) => meet(p, q, scene)))
}

/** The ends face each other, and lanes that could continue each other coincide. */
export function fitExactly(a: Tip, b: Tip, scene: Scene): boolean {
  const lanes =
    a.mouths.some(carriesTraffic) || b.mouths.some(carriesTraffic) ? a.mouths.filter(carriesTraffic) : a.mouths
  return face(a, b, scene) && lanes.some((p) => b.mouths.some((q) => coincide(p, q, scene) && continues(p, q)))
}

/** Whether the lanes are of one kind, and their traffic agrees. */
export function continues(a: Mouth, b: Mouth): boolean {
  return isDrivable(a.type) ? isDrivable(b.type) && flows(a, b) : a.type === b.type
}

/** The least distance between the ends' reference lines or lanes, whichever way they face. NaN if it is not known. */
export function distanceBetween(a: Tip, b: Tip): number {
  if (!a.road.sound || !b.road.sound) return NaN
  let least = planDistance(a.pose!.point, b.pose!.point)
  for (const p of a.mouths) for (const q of b.mouths) least = Math.min(least, planGap(p, q))
  return least
}

/** Enough for a link that the file states: they touch, or face each other with their reference lines together. */
export function adjoin(a: Tip, b: Tip, scene: Scene): boolean {
  return (
    face(a, b, scene) &&
    (planDistance(a.pose!.point, b.pose!.point) < scene.tolerances.touchDistance || touch(a, b, scene))
  )
}
