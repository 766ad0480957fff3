import { clamp } from '../../clamp'
import type { Point } from '../../finding'
import { inForce, valueAt } from '../../geometry/cubic'
import { centreOf, edgesOfLane } from '../../geometry/lane-edges'
import { surfacePoint } from '../../geometry/station'
import type { Road } from '../../model/road'
import { toNumber, type XmlNode } from '../../xml/node'
import { trailAt } from '../../xml/path'

/** The middle of a lane at s, or else the reference line. Empty where the road has no place. */
export function pointAt(road: Road, s: number, laneId: number = 0, t?: number): Point[] {
  if (!road.geometries.length) return []
  const on = clamp(s, 0, road.length)
  const section = inForce(road.sections, on)
  const edges = laneId && section ? edgesOfLane(road, section, laneId, on) : undefined
  return [surfacePoint(road, on, t ?? (edges ? centreOf(edges) : 0))]
}

/** Where an element lies, by its own s, t and lane and those of the elements around it. */
export function positionOf(road: Road, node: XmlNode): Point[] {
  let s = 0
  let t: number | undefined
  let lane = 0
  for (const { name, attrs } of trailAt(road.node, node.start)) {
    s = (toNumber(attrs.s) || s) + (toNumber(attrs.sOffset) || 0)
    if (attrs.t !== undefined) t = toNumber(attrs.t) || 0
    if (name === 'lane') lane = toNumber(attrs.id) || 0
    if (name === 'successor') s = lane ? (inForce(road.sections, s)?.end ?? s) - 1e-6 : road.length
    if (name !== 'geometry') continue
    const x = toNumber(attrs.x)
    const y = toNumber(attrs.y)
    if (!Number.isNaN(x + y)) return [[x, y, heightAt(road, s)]]
  }
  return pointAt(road, s, lane, t)
}

function heightAt(road: Road, s: number): number {
  if (road.lateral.shaped || !road.geometries.length) return pointAt(road, s)[0]?.[2] ?? 0
  return valueAt(road.elevation, clamp(s, 0, road.length))
}
