// An object whose stretch of road was cut off keeps its place in the world, by the road that now passes there.
import { changedElements } from '../../document/difference'
import type { MapDocument } from '../../document/document'
import { valueAt } from '../../geometry/cubic'
import { apart } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { roadOf } from '../../model/lookup'
import type { Road } from '../../model/road'
import { child, detached } from '../../xml/node'
import type { Edit } from '../edit'
import { holders } from '../references/references'
import { drop, ensure, rework } from '../tree'
import { isDrivenOn } from './ground'
import { itemsOf } from './items'
import { confineCorners, footOf, poseAt, positionOf, UNMOVED, update } from './place'

/** Metres from a road, beyond which an object is not one of its own. */
const FURTHEST = 60

/** Where no road passes it, or traffic now does, it stays at the new end of its own. */
export function rehomeStrays(edit: Edit, before: MapDocument): void {
  if (!edit.pending.strays.size) return
  const changed = changedElements(before, edit.doc)
  const [old, roads] = [changed.before, changed.after].map((blocks) =>
    blocks.flatMap((block) => roadOf(block) ?? []).filter(({ geometries }) => geometries.length),
  ) as [Road[], Road[]]
  for (const [
    id,
    {
      point: [x, y, z],
      hdg,
    },
  ] of edit.pending.strays) {
    const [block, twin] = holders(edit.doc, 'object', id)
    const own = twin ? undefined : roadOf(block)
    const [item, namesake] = own
      ? itemsOf(own.node).filter(({ name, attrs }) => name === 'object' && attrs.id === id)
      : []
    if (
      !own ||
      !item ||
      namesake ||
      child(item, 'validity') ||
      apart(poseAt(own, positionOf(item)!), { x, y }) < UNMOVED
    )
      continue
    if (isDrivenOn(roads, { x, y }) && !isDrivenOn(old, { x, y })) continue
    const [home] = roads
      .map((road) => ({ road, foot: footOf(road, { x, y }, road.length / 2) }))
      .filter(
        ({ road, foot }) =>
          road.id !== own.id && apart(poseAt(road, foot), { x, y }) <= UNMOVED && Math.abs(foot.t) < FURTHEST,
      )
      .sort((a, b) => Math.abs(a.foot.t) - Math.abs(b.foot.t))
    if (!home) continue
    const { road, foot } = home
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
