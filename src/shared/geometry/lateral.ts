import type { LateralProfile, ShapeProfile, Strip } from '../model/lateral-profile'
import { cubicValue, inForce, SAME_S, valueAt } from './cubic'

/** The surface's height h above the rolled plane at one s, by t: crossfall, shape and crossSectionSurface. */
export function lateralHeight(
  profile: LateralProfile,
  s: number,
  within: number = s,
): ((t: number) => number) | undefined {
  const { crossfall, shapes, surface } = profile
  if (!crossfall.left.length && !crossfall.right.length && !shapes.length && !surface) return undefined
  const fallLeft = Math.tan(valueAt(crossfall.left, s, within))
  const fallRight = Math.tan(valueAt(crossfall.right, s, within))
  const tOffset = surface ? valueAt(surface.tOffset, s, within) : 0
  return (t) =>
    (t > 0 ? -t * fallLeft : t * fallRight) +
    shapeHeight(shapes, s, within, t) +
    (surface ? stripsHeight(surface.strips, s, within, t - tOffset) : 0)
}

function shapeHeight(shapes: ShapeProfile[], s: number, within: number, t: number): number {
  const from = inForce(shapes, within)
  if (!from || from.s > within + SAME_S) return 0
  const to = shapes[shapes.indexOf(from) + 1]
  const height = valueAt(from.records, t)
  return to ? height + ((valueAt(to.records, t) - height) * (s - from.s)) / (to.s - from.s) : height
}

function stripsHeight(strips: Strip[], s: number, within: number, dt: number): number {
  const side = dt < 0 ? -1 : 1
  const [inner, outer] = [side, 2 * side].map((id) => strips.find((strip) => strip.id === id))
  const height = (strip: Strip, across: number): number => {
    const [a, b, c, d] = strip.factors.map((factor) => valueAt(factor, s, within)) as [number, number, number, number]
    return cubicValue({ s: 0, a, b, c, d }, across)
  }
  if (!inner) return 0
  const edge = side * valueAt(inner.width, s, within)
  if (!outer || Math.abs(dt) <= Math.abs(edge)) return height(inner, dt)
  return height(outer, dt - edge) + (outer.relative ? height(inner, edge) : 0)
}
