// The corners of outlines and skeletons, by where they lie and not by the frame that they are stated in.
import type { Point } from '../finding'
import { Station } from '../geometry/station'
import { distance } from '../geometry/vector'
import { local, placement } from '../mesh/placement'
import { numberOr } from '../model/lane-records'
import { readCorners, type Corner } from '../model/outlines'
import type { Road } from '../model/road'
import { child, type XmlNode } from '../xml/node'
import { onAxis, type Axis } from './axis'
import { bothSides, SIDES, type Sides } from './pairing'
import { filtered } from './tree'

interface Owner {
  node: XmlNode
  /** Read only where a corner changed its frame. */
  road(): Road
  axis: Axis
}

export interface CornerComparison {
  /** The objects, without the places of the corners that were measured. */
  nodes: Sides<XmlNode>
  /** Metres that the furthest of those moved. */
  moved: number
  /** Whether any went from the road's frame to the object's, or back. */
  converted: boolean
}

const PLACES = new Set(['s', 't', 'dz', 'u', 'v', 'z'])

const cornersIn = (node: XmlNode): Corner[] =>
  node.name === 'userData' ? [] : [...readCorners(node), ...node.children.flatMap(cornersIn)]

/** Measures the corners whose numbers cannot be compared: those in another frame and, if `reframed`, on the road. */
export function compareCorners(owners: Sides<Owner>, reframed: boolean): CornerComparison {
  const corners = bothSides((side) => cornersIn(owners[side].node))
  const result = { nodes: bothSides((side) => owners[side].node), moved: 0, converted: false }
  if (corners.before.length !== corners.after.length) return result
  const measured = bothSides(() => new Map<XmlNode, string>())
  corners.after.forEach((after, i) => {
    const pair = { before: corners.before[i]!, after }
    const onRoad = SIDES.filter((side) => pair[side].frame === 'road').length
    if (!onRoad || (onRoad === 2 && !reframed)) return
    if (onRoad === 1 && SIDES.some((side) => !owners[side].road().geometries.length)) return
    const points = bothSides((side) => (onRoad === 2 ? alongAxis : inWorld)(pair[side], owners[side]))
    result.moved = Math.max(result.moved, distance(points.before, points.after) || 0)
    result.converted ||= onRoad === 1
    for (const side of SIDES) measured[side].set(pair[side].node, after.node.name)
  })
  if (!measured.after.size) return result
  const without = (node: XmlNode, names: Map<XmlNode, string>): XmlNode =>
    names.has(node)
      ? { ...filtered(node, (name) => !PLACES.has(name)), name: names.get(node)! }
      : { ...node, children: node.children.map((each) => without(each, names)) }
  return { ...result, nodes: bothSides((side) => without(owners[side].node, measured[side])) }
}

/** The corners of a repeated object go with each copy, so they count from the object. */
function alongAxis({ at: [s, t, dz] }: Corner, { node, axis }: Owner): Point {
  if (!child(node, 'repeat')) return [onAxis(axis, s), axis.way * t, dz]
  return [axis.way * (s - numberOr(node, 's', 0)), axis.way * (t - numberOr(node, 't', 0)), dz]
}

function inWorld({ frame, at }: Corner, { node, road }: Owner): Point {
  if (frame === 'world') return at
  const value = (name: string): number => numberOr(node, name, 0)
  const [s, t, dz] = frame === 'road' ? at : [value('s'), value('t'), value('zOffset')]
  const { pose, cos, sin, roll, z } = new Station(road(), s)
  const origin: Point = [pose.x - t * Math.cos(roll) * sin, pose.y + t * Math.cos(roll) * cos, z + dz]
  if (frame === 'road') return origin
  return local(placement(origin, pose.hdg + value('hdg'), value('pitch'), value('roll')), ...at)
}
