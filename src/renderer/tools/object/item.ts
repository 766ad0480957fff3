// A signal or an object that is selected or pointed at.
import type { ItemRef } from '../../../shared/actions/furniture/find-item'
import { trafficAt } from '../../../shared/actions/records/lanes-at'
import { clamp } from '../../../shared/clamp'
import type { MapDocument } from '../../../shared/document/document'
import { trailOf } from '../../../shared/document/place'
import type { ActionCall, Place } from '../../../shared/finding'
import { numberOr } from '../../../shared/model/lane-records'
import { lanesOf } from '../../../shared/model/lanes'
import type { Road } from '../../../shared/model/road'
import { child, children, type XmlNode } from '../../../shared/xml/node'
import { pathTo } from '../../../shared/xml/path'
import { placedRoad } from '../../viewport/road-figures'
import { sectionAt } from '../point-on-road'

export interface Item {
  place: Place
  road: Road
  node: XmlNode
  ref: ItemRef
  s: number
  t: number
}

/** The item that a place is, or is a part of. */
export function itemAt(doc: MapDocument, place: Place | undefined): Item | undefined {
  const road = place && placedRoad(doc, place.key)
  const [root, group, node] = road?.sections.length ? trailOf(doc, place!) : []
  if (!road || (node?.name !== 'signal' && node?.name !== 'object') || node.attrs.id === undefined) return undefined
  const { id } = node.attrs
  const namesakes = children(group, node.name).filter(({ attrs }) => attrs.id === id)
  return {
    place: { key: place!.key, path: pathTo(root!, node) },
    road,
    node,
    ref: {
      element: node.name,
      id,
      road: road.id,
      ...(namesakes.length > 1 && { occurrence: namesakes.indexOf(node) }),
    },
    s: clamp(numberOr(node, 's', 0), 0, road.length),
    t: numberOr(node, 't', 0),
  }
}

/** The one that was added to a road last. */
export function newestItem(doc: MapDocument, key: number, element: ItemRef['element']): Item | undefined {
  const root = placedRoad(doc, key)?.node
  const node = children(child(root, `${element}s`), element).at(-1)
  return node && itemAt(doc, { key, path: pathTo(root!, node) })
}

/** The ids of the lanes that it applies to: those that it states, or else the driving lanes that it faces. */
export function validLanes({ road, node, s }: Item): number[] {
  const ranges = children(node, 'validity').map((each) => ['fromLane', 'toLane'].map((end) => numberOr(each, end, 0)))
  const { orientation } = node.attrs
  const facing = orientation === '+' || orientation === '-' ? orientation : 'none'
  if (!ranges.length) return trafficAt(road, s, facing).map(({ lane }) => lane.id)
  return lanesOf(sectionAt(road, s))
    .map(({ id }) => id)
    .filter((id) => ranges.some(([from, to]) => (id - from!) * (id - to!) <= 0))
}

/** Takes a lane in or out. Taking out the last one goes back to all that it faces. */
export function toggleLane(item: Item, id: number): ActionCall {
  const valid = validLanes(item)
  const lanes = valid.includes(id) ? valid.filter((each) => each !== id) : [...valid, id]
  return { action: 'set-validity', ...item.ref, lanes }
}
