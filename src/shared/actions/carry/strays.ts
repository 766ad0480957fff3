// An object whose stretch of road was cut off keeps its place in the world, by the road that now passes there.
import { changedElements } from '../../document/difference'
import type { MapDocument } from '../../document/document'
import { valueAt } from '../../geometry/cubic'
import { apart } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { roadOf } from '../../model/lookup'
import type { Road } from '../../model/road'
import { holders } from '../../network/mentions'
import { child, detached } from '../../xml/node'
import type { Edit } from '../edit'
import { drop, ensure, rework } from '../tree'
import { isDrivenOn } from './ground'
import { itemsOf } from './items'
import { confineCorners, footOf, poseAt, positionOf, UNMOVED, update, type Position } from './place'

/** Metres. An object is not given to a road that is further away. */
const FURTHEST = 60

/** An object stays at the new end of its own road if no other passes its old place, or if traffic now drives there. */
export function placeStrays(edit: Edit, before: MapDocument): void {
  if (!edit.pending.strays.size) return
  const changed = changedElements(before, edit.doc)
  const [old, roads] = [changed.before, changed.after].map((blocks) =>
    blocks.flatMap((block) => roadOf(block) ?? []).filter(({ geometries }) => geometries.length),
  ) as [Road[], Road[]]
  for (const [id, { point, hdg }] of edit.pending.strays) {
    const [x, y, z] = point
    // An id that two objects share does not tell which of them was cut off.
    const [block, secondBlock] = holders(edit.doc, 'object', id)
    const own = roadOf(block)
    if (!own || secondBlock) continue
    const [item, second] = itemsOf(own.node).filter(({ name, attrs }) => name === 'object' && attrs.id === id)
    if (!item || second || child(item, 'validity')) continue
    const isThere = (road: Road, position: Position): boolean => apart(poseAt(road, position), { x, y }) <= UNMOVED
    if (isThere(own, positionOf(item)!) || (isDrivenOn(roads, { x, y }) && !isDrivenOn(old, { x, y }))) continue
    const [nearest] = roads
      .map((road) => ({ road, foot: footOf(road, { x, y }, road.length / 2) }))
      .filter(({ road, foot }) => road.id !== own.id && isThere(road, foot) && Math.abs(foot.t) < FURTHEST)
      .sort((a, b) => Math.abs(a.foot.t) - Math.abs(b.foot.t))
    if (!nearest) continue
    const { road, foot } = nearest
    const copy = detached(item)
    confineCorners(copy, own, Infinity, Infinity)
    update(copy, {
      ...foot,
      zOffset: z - valueAt(road.elevation, foot.s),
      hdg: wrapAngle(hdg - poseAt(road, foot).hdg),
    })
    rework(edit, block!, (root) => drop(child(root, 'objects'), ({ start }) => start === item.start))
    rework(edit, edit.block({ element: 'road', id: road.id }), (root) => ensure(root, 'objects').children.push(copy))
  }
}
