// Areas of a source, in its own coordinates.
import type { Bounds } from '../geometry/bounds'
import { Refusal } from '../refusal'
import { toNumber } from '../xml/node'
import type { Position } from './importer'

const DEGREE_OF_LATITUDE = 111_195

/** The parts of a line that lie in an area. Points that are not cut are the same objects. */
export function clipLine(points: readonly Position[], area: Bounds | undefined): Position[][] {
  if (!area) return [[...points]]
  const parts: Position[][] = []
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1]!, points[i]!]
    let [enters, leaves] = [0, 1]
    for (const [axis, least, most] of [
      [0, area.minX, area.maxX],
      [1, area.minY, area.maxY],
    ] as const) {
      const [from, change] = [a[axis], b[axis] - a[axis]]
      const crossings = [(least - from) / change, (most - from) / change]
      if (change)
        [enters, leaves] = [Math.max(enters, Math.min(...crossings)), Math.min(leaves, Math.max(...crossings))]
      else if (from < least || from > most) leaves = -1
    }
    if (enters >= leaves) continue
    if (enters > 0 || parts.at(-1)?.at(-1) !== a) parts.push([partWay(a, b, enters)])
    parts.at(-1)!.push(partWay(a, b, leaves))
  }
  return parts
}

function partWay(a: Position, b: Position, part: number): Position {
  if (part === 0 || part === 1) return part ? b : a
  const mix = (from: number, to: number): number => from + (to - from) * part
  const [x, y] = [mix(a[0], b[0]), mix(a[1], b[1])]
  return a[2] === undefined || b[2] === undefined ? [x, y] : [x, y, mix(a[2], b[2])]
}

/** The same longitude, within 180° of `near`. */
export const longitudeNear = (longitude: number, near: number): number =>
  longitude - 360 * Math.round((longitude - near) / 360)

/** Around some lines. Where they cross the 180th meridian, one side of the box lies beyond it. */
export function boxOf(lines: readonly (readonly Position[])[], geographic: boolean): Bounds | undefined {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity }
  let first: number | undefined
  for (const line of lines) {
    for (const [given, y] of line) {
      const x = geographic ? longitudeNear(given, (first ??= given)) : given
      box.minX = Math.min(box.minX, x)
      box.maxX = Math.max(box.maxX, x)
      box.minY = Math.min(box.minY, y)
      box.maxY = Math.max(box.maxY, y)
    }
  }
  return first !== undefined || box.minX < Infinity ? box : undefined
}

/** The metres that a unit of each coordinate has, roughly, in the middle of a box. */
export function unitsOf({ minY, maxY }: Bounds, geographic: boolean): [x: number, y: number] {
  if (!geographic) return [1, 1]
  return [DEGREE_OF_LATITUDE * Math.cos(((minY + maxY) * Math.PI) / 360), DEGREE_OF_LATITUDE]
}

/** In metres. */
export function sizeOf(box: Bounds, geographic: boolean): [width: number, height: number] {
  const [x, y] = unitsOf(box, geographic)
  return [x * (box.maxX - box.minX), y * (box.maxY - box.minY)]
}

/** From text such as "11.57, 48.13, 11.59, 48.14". Undefined if it is empty. */
export function areaIn(text: string): Bounds | undefined {
  if (!text.trim()) return undefined
  const [minX = NaN, minY = NaN, maxX = NaN, maxY = NaN, ...rest] = text
    .trim()
    .split(/[\s,;]+/)
    .map(toNumber)
  if (!(minX < maxX && minY < maxY) || rest.length)
    throw new Refusal('The area must be four numbers: west, south, east and north.')
  return { minX, minY, maxX, maxY }
}
