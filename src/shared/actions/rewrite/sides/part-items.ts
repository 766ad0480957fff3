// Which of a road's two sides each signal and object goes with, when each side becomes a road.
import { inForce, valueAt } from '../../../geometry/cubic'
import { drivesTowards, lanesOf } from '../../../model/lanes'
import type { Road } from '../../../model/road'
import { child, element, type XmlNode } from '../../../xml/node'
import { containerName, isSignal, isStructure, itemsOf } from '../../carry/items'
import { validLanes, writeValidity } from '../../carry/validity'
import { drop, numberOf, put } from '../../tree'
import { isDirected } from './lane-kinds'

/**
 * Keeps what concerns one side. Both have the same reference line, so nothing moves. What concerns both stays with the
 * side that it stands on, and the other gets a reference to it. `freshId` is given for the side that is a new road.
 */
export function keepItemsOf(road: Road, side: number, freshId?: (kind: string) => string): void {
  for (const item of itemsOf(road.node)) {
    const s = numberOf(item, 's') || 0
    const section = inForce(road.sections, s)!
    const valid = validLanes(item, section)
    const standsOn = numberOf(item, 't') > valueAt(road.laneOffset, s) ? 1 : -1
    const way = isSignal(item) ? item.attrs.orientation : undefined
    const faced = (valid.length ? valid : lanesOf(section)).filter(
      (lane) =>
        isDirected(lane) &&
        (way === '+' || way === '-') &&
        drivesTowards(lane, road.rule, way === '+' ? 'end' : 'start'),
    )
    const concerned = (faced.length ? faced : valid).map(({ id }) => Math.sign(id))
    const sides = concerned.length ? concerned : isStructure(item) || way === 'none' ? [1, -1] : [standsOn]
    const holder = child(road.node, containerName(item))!
    if (!sides.includes(side)) {
      drop(holder, (each) => each === item)
      continue
    }
    const isHome = standsOn === side || !sides.includes(standsOn) || (item.name !== 'signal' && item.name !== 'object')
    const kept = isHome ? item : referenceTo(item)
    holder.children[holder.children.indexOf(item)] = kept
    if (isStructure(item) && freshId && sides.includes(-side)) put(item, { id: freshId(item.name) })
    const own = valid.map(({ id }) => id).filter((id) => id * side > 0)
    if (own.length && (own.length < valid.length || !isHome)) writeValidity(kept, own)
  }
}

function referenceTo({ name, attrs: { s, t, id, orientation = 'none' } }: XmlNode): XmlNode {
  return element(`${name}Reference`, { s, t, id, orientation })
}
