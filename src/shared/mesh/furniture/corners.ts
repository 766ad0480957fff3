// Where the corners of one copy of an object lie in the world.
import type { Point } from '../../finding'
import { toWorld } from '../../geometry/pose'
import { curveOf } from '../../geometry/reference-line'
import { minus, norm } from '../../geometry/vector'
import { numberOr } from '../../model/lane-records'
import type { RoadObject, Stance } from '../../model/objects'
import type { Corner, Outline } from '../../model/outlines'
import { readShape } from '../../model/plan-view'
import { Reader } from '../../model/reader'
import type { Look } from './looks'
import { local, type Placement } from '../placement'
import type { Site } from './site'

/** One copy of an object. */
export interface Copy {
  site: Site
  object: RoadObject
  look: Look
  path: string
  stance: Stance
  place: Placement
}

export interface Upright {
  foot: Point
  height: number
}

/** The steps of a curved edge. */
const CURVE_STEPS = 16

/** A corner in road coordinates moves with its copy. */
export function cornerPoint({ site, object, stance, place }: Copy, { frame, at }: Corner): Point {
  site.draft.budget.spend(1)
  if (frame !== 'road') return frame === 'local' ? local(place, ...at) : at
  return site.point(at[0] + stance.s - object.s, at[1] + stance.t - object.t, at[2] + stance.zOffset - object.zOffset)
}

/** A ring's first corner is not repeated. `closed` is undefined where the object's type decides. */
export function outlineCorners(copy: Copy, outline: Outline): { corners: Upright[]; closed: boolean | undefined } {
  const all = outline.corners.flatMap((corner) => {
    const height = numberOr(corner.node, 'height', copy.stance.height)
    return [corner, ...curved(corner)].map((each) => ({ foot: cornerPoint(copy, each), height }))
  })
  const same = (a: Upright, b: Upright): boolean => norm(minus(a.foot, b.foot)) < 1e-4
  const corners = all.filter((corner, i) => !i || !same(corner, all[i - 1]!))
  const returns = corners.length > 3 && same(corners[0]!, corners.at(-1)!)
  if (returns) corners.pop()
  return { corners, closed: corners.length > 2 && (returns || outline.closed) }
}

function curved(corner: Corner): Corner[] {
  const { node, at } = corner
  const shape = node.name === 'curveLocal' && readShape(node, new Reader())
  const length = numberOr(node, 'length', 0)
  if (!shape || !(length > 0)) return []
  const [curve, steps] = [curveOf({ shape, length }), shape.kind === 'line' ? 1 : CURVE_STEPS]
  return Array.from({ length: steps }, (_, i) => {
    const { x, y } = toWorld({ x: at[0], y: at[1], hdg: numberOr(node, 'hdg', 0) }, curve((length * (i + 1)) / steps))
    return { ...corner, at: [x, y, at[2]] }
  })
}

export function namedCorners(copy: Copy, ids: string[], outline?: Outline): Corner[] {
  const corners = (outline ? [outline] : copy.object.outlines).flatMap((each) => each.corners)
  copy.site.draft.budget.spend((corners.length * ids.length) / 16)
  return ids.flatMap((id) => corners.find((corner) => corner.id === id) ?? [])
}

/** Length, width and height. A radius gives both of the first two. */
export function sizeOf({ length, width, height, radius }: Stance, { size }: Look): Point {
  const boxed = length > 0 && width > 0
  const [along, across] = radius > 0 && !boxed ? [2 * radius, 2 * radius] : [length, width]
  return [along > 0 ? along : size[0], across > 0 ? across : size[1], height > 0 ? height : size[2]]
}

/** Counter-clockwise from the rear right. */
export function boxCorners(place: Placement, length: number, width: number): Point[] {
  return [-1, 1, 1, -1].map((way, i) => local(place, (way * length) / 2, (i < 2 ? -width : width) / 2))
}
