// Where a point lands: on a free end, on a road, along a round heading, or on the grid.
import { blockByKey } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { wrapAngle } from '../../../shared/geometry/pose'
import { project } from '../../../shared/geometry/project'
import { referencePose } from '../../../shared/geometry/reference-line'
import { surfacePoint } from '../../../shared/geometry/station'
import type { Editor } from '../../editor/editor'
import { roundAbove, roundTo, tidy } from '../../ui/rounding'
import { placedRoad } from '../../viewport/road-figures'
import type { Pointer } from '../../viewport/tool'
import { endsAround, isFree, type ShownEnd } from '../road-ends'

export const PIXELS = { end: 14, heading: 5, grid: 5 }
const HEADING_STEP = Math.PI / 12

/** Where a leg starts, with the heading that it would best carry on. */
export interface Origin {
  point: Point
  hdg?: number
}

export const lengthTo = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1])
export const headingTo = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0])

const gridStep = (metresPerPixel: number): number => roundAbove(metresPerPixel * PIXELS.grid)

export function along([x, y, z]: Point, hdg: number, length: number): Point {
  return [x + tidy(length * Math.cos(hdg)), y + tidy(length * Math.sin(hdg)), z]
}

/** `guided` says that it lies on a round heading from the origin, or on the origin's own or square to that. */
export function snapped(
  raw: Point,
  metresPerPixel: number,
  free: boolean,
  origin?: Origin,
): { point: Point; guided?: boolean } {
  const step = free ? 0.001 : gridStep(metresPerPixel)
  if (origin && !free) {
    const [length, hdg] = [lengthTo(origin.point, raw), headingTo(origin.point, raw)]
    const nearest = (base: number, by: number): number => base + Math.round((hdg - base) / by) * by
    const guide = [
      ...(origin.hdg === undefined ? [] : [nearest(origin.hdg, Math.PI / 2)]),
      nearest(0, HEADING_STEP),
    ].find((each) => Math.abs(wrapAngle(each - hdg)) * length <= PIXELS.heading * metresPerPixel)
    if (guide !== undefined)
      return { point: along([origin.point[0], origin.point[1], raw[2]], guide, roundTo(length, step)), guided: true }
  }
  return { point: [roundTo(raw[0], step), roundTo(raw[1], step), raw[2]] }
}

export function freeEndAt(
  editor: Editor,
  pointer: Pointer,
  allowed: (end: ShownEnd) => boolean = () => true,
): ShownEnd | undefined {
  if (pointer.mod) return undefined
  return endsAround(editor, pointer, isFree).find((end) => {
    const { point } = end.summary.pose!
    const onEnd = lengthTo(pointer.point, end.point) <= Math.max(2, lengthTo(point, end.point))
    return allowed(end) && (onEnd || [point, end.point].some((each) => pointer.pixelsTo(each) <= PIXELS.end))
  })
}

/** Away from the road. */
export function outwardHeading({ ref, summary }: ShownEnd): number {
  return summary.pose!.hdg + (ref.end === 'start' ? Math.PI : 0)
}

/** The place across from `near` on the reference line of the road under the pointer. */
export function onRoad(
  editor: Editor,
  pointer: Pointer,
  near: Point,
  ignored?: string,
): (Origin & { road: string; s: number }) | undefined {
  const hit = pointer.hits.find(({ lane, place }) => lane && blockByKey(editor.doc, place.key)?.id !== ignored)
  const road = hit && placedRoad(editor.doc, hit.place.key)
  if (!road || road.junction !== undefined) return undefined
  const s = project(road, near[0], near[1])[0]?.s ?? hit.lane!.s
  const [x, y, z] = surfacePoint(road, s, 0)
  return { road: road.id, s, point: [tidy(x), tidy(y), z], hdg: referencePose(road, s).hdg }
}
