// Where the crosswalks and stop lines that are objects lie on the ground.
import type { Point } from '../../finding'
import { dot, minus, planDistance, unit } from '../../geometry/vector'
import { boxCorners, outlineCorners, sizeOf } from '../../mesh/furniture/corners'
import { lookOf } from '../../mesh/furniture/looks'
import { readObjects, type RoadObject } from '../../model/objects'
import type { StripRoad, Strips } from './strips'

export interface Paint {
  object: RoadObject
  /** Its outlines, or its box. */
  rings: Point[][]
}

/** In order around it. */
export type Quad = [Point, Point, Point, Point]

export function paintOn(strips: Strips, own: StripRoad, isWanted: (object: RoadObject) => boolean): Paint[] {
  const objects = readObjects(own.road.node).filter(isWanted)
  if (!objects.length) return []
  const site = strips.siteOf(own)
  const found: Paint[] = []
  site.draft.within(() => {
    for (const object of objects) {
      const [look, place] = [lookOf(object), site.place(object, object)]
      const copy = { site, object, look, path: '', stance: object, place }
      const [length, width] = sizeOf(object, look)
      const outlines = object.outlines.map((outline) => outlineCorners(copy, outline).corners.map(({ foot }) => foot))
      found.push({ object, rings: outlines.length ? outlines : [boxCorners(place, length, width)] })
    }
  })
  return found
}

/** Four of the points that stand for them all, with a long side from the first to the second. */
export function quadOf(points: Point[]): Quad {
  const sides = points.map((point, i): [Point, Point] => [point, points.at(i - 1)!])
  const along = unit(minus(...most(sides, (side) => planDistance(...side))))
  const axes: Point[] = [along, [-along[1], along[0], 0]]
  // Scaled to a square, in which a corner is the point furthest along a diagonal.
  const [u, v] = axes.map((axis) => {
    const reach = (point: Point): number => dot(axis, minus(point, points[0]!))
    const size = reach(most(points, reach)) - reach(most(points, (point) => -reach(point)))
    return (point: Point): number => reach(point) / Math.max(size, 0.1)
  })
  const corner = (ahead: number, left: number): Point => most(points, (point) => ahead * u!(point) + left * v!(point))
  const [a, b, c, d] =
    points.length === 4 ? (points as Quad) : [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]
  return planDistance(a, b) + planDistance(c, d) >= planDistance(b, c) + planDistance(d, a)
    ? [a, b, c, d]
    : [b, c, d, a]
}

export function most<Item>(items: Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure)
  return items[measures.reduce((best, value, i) => (value > measures[best]! ? i : best), 0)]!
}
