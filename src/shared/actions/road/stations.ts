// What other elements say about places on a road: its ends, its stations and its lanes.
import { asEnd, ENDS, type End } from '../../model/end'
import { roadById } from '../../model/lookup'
import { meetsJunction, type Road } from '../../model/road'
import { NEAR_S } from '../../geometry/pieces'
import { Refusal } from '../../refusal'
import type { XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import type { Reference } from './references'

/** The attributes that give stations on the road that a reference names. */
export function stationsOf({ node, attribute }: Reference): string[] {
  if (attribute === 'elementId') return ['elementS']
  return ['mainRoad', 'roadId', 'id'].includes(attribute)
    ? ['s', 'sStart', 'sEnd'].filter((name) => name in node.attrs)
    : []
}

/** The end of `road` that a reference to it is about. Undefined where it is about a station, or the whole road. */
export function endNamed(
  edit: Edit,
  road: Road,
  { node, attribute }: Pick<Reference, 'node' | 'attribute'>,
  root: XmlNode,
): End | undefined {
  if (attribute !== 'incomingRoad')
    return node.attrs.elementS === undefined ? asEnd(node.attrs.contactPoint) : undefined
  const ends = ENDS.filter((end) => meetsJunction(road, end, root.attrs.id))
  if (ends.length < 2) return ends[0]
  const near = asEnd(node.attrs.contactPoint)
  return near && roadById(edit.doc, node.attrs.connectingRoad ?? '')?.links[near]?.contactPoint
}

export function requireStation(road: Road, s: number): void {
  if (!(s >= 0 && s <= road.length + NEAR_S))
    throw new Refusal(`s=${s} is not on road ${road.id}, which is ${road.length.toFixed(2)} m long.`)
}
