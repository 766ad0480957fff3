import type { Point } from '../finding'
import { cross, minus, plus, scaled, unit, UP } from '../geometry/vector'

/** A point, with the directions ahead, left and up. */
export interface Placement {
  origin: Point
  u: Point
  v: Point
  w: Point
}

/** Heading, then pitch, which is positive nose down, then roll. */
export function placement(origin: Point, hdg: number, pitch: number = 0, roll: number = 0): Placement {
  const [cos, sin] = [Math.cos(hdg), Math.sin(hdg)]
  const u: Point = [cos * Math.cos(pitch), sin * Math.cos(pitch), -Math.sin(pitch)]
  const level: Point = [-sin, cos, 0]
  const v = plus(scaled(level, Math.cos(roll)), cross(u, level), Math.sin(roll))
  return { origin, u, v, w: cross(u, v) }
}

/** Standing on `from`, with its up towards `to`. */
export function towards(from: Point, to: Point): Placement {
  const w = unit(minus(to, from))
  const v = Math.abs(w[2]) > 0.999 ? unit(cross(w, [1, 0, 0])) : unit(cross(UP, w))
  return { origin: from, u: cross(v, w), v, w }
}

export function local({ origin, u, v, w }: Placement, ahead: number, left: number, up: number = 0): Point {
  return plus(plus(plus(origin, u, ahead), v, left), w, up)
}

export function moved(place: Placement, ahead: number, left: number, up: number): Placement {
  return { ...place, origin: local(place, ahead, left, up) }
}

/** Column by column, relative to `zero`. */
export function matrixOf({ origin, u, v, w }: Placement, [x, y, z]: Point, zero: Point): number[] {
  return [...scaled(u, x), 0, ...scaled(v, y), 0, ...scaled(w, z), 0, ...minus(origin, zero), 1]
}
