// Where an export puts the file's coordinates. All the formats of one map share a frame, so that they line up.
import type { Point } from '../finding'
import { Refusal } from '../refusal'

/** The map cannot be put in degrees, though its own coordinates could be written. */
export class NoPlaceOnEarth extends Refusal {}

/** Each is a rotation, so triangles keep their winding. */
export const AXES = {
  gltf: ([x, y, z]) => [x, z, -y],
  opendrive: ([x, y, z]) => [x, y, z],
  // Unity's importers mirror X, which brings east to +X and north to +Z.
  unity: ([x, y, z]) => [-x, z, y],
} satisfies Record<string, (point: Point) => Point>

export type Axes = keyof typeof AXES
export const ORIGINS = ['keep', 'centre'] as const
export type Origin = (typeof ORIGINS)[number]

/** Metres. Beyond this, an engine's float32 is coarser than a millimetre. */
export const FAR_AWAY = 10_000

export interface Frame {
  axes: Axes
  /** The point of the file that the export has at zero. */
  origin: Point
  point(world: Point): Point
  direction(world: Point): Point
}

/** `places` are spread over the whole map. With no `origin`, only a far-away map is centred. Heights are kept. */
export function exportFrame(places: readonly Point[], axes: Axes = 'gltf', origin?: Origin): Frame {
  const [x, y] = [0, 1].map((axis) => {
    const sorted = Float64Array.from(places, (place) => place[axis]!).sort()
    return Math.round((sorted[0]! + sorted.at(-1)!) / 2) || 0
  }) as [number, number]
  const centred = origin ? origin === 'centre' : Math.hypot(x, y) > FAR_AWAY
  const zero: Point = centred ? [x, y, 0] : [0, 0, 0]
  const direction: Frame['direction'] = AXES[axes]
  return { axes, origin: zero, direction, point: (p) => direction([p[0] - zero[0], p[1] - zero[1], p[2]]) }
}
