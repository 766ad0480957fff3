import type { Point } from '../finding'

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/** `a` plus `times` of `b`. */
export function plus(a: Point, b: Point, times: number = 1): Point {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times]
}

export function mix(a: Point, b: Point, share: number = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

export function cross(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

export function norm(a: Point): number {
  return Math.sqrt(dot(a, a))
}

/** The distance between two points in plan. */
export function planDistance(a: Point, b: Point): number {
  const x = b[0] - a[0]
  const y = b[1] - a[1]
  return Math.sqrt(x * x + y * y)
}

export const UP: Point = [0, 0, 1]

/** Straight up for a vector that has no direction. */
export function unit(a: Point): Point {
  const length = norm(a)
  return length > 1e-12 && length < Infinity ? [a[0] / length, a[1] / length, a[2] / length] : UP
}

export function pointAt(values: ArrayLike<number>, index: number): Point {
  return [values[3 * index]!, values[3 * index + 1]!, values[3 * index + 2]!]
}

export function scaled(vector: Point, factor: number): Point {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor]
}

/** Whether a ring holds a point, in plan. */
export function encloses(ring: readonly Point[], [x, y]: Point): boolean {
  let inside = false
  ring.forEach((a, i) => {
    const b = ring.at(i - 1)!
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside
  })
  return inside
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])
}
