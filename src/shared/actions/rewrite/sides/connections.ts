// Connections, written from the links of their connecting roads.
import { ENDS, opposite } from '../../../model/end'
import { drivesTowards, lanesOf, permanentLinks } from '../../../model/lanes'
import { sectionAtEnd, type Road } from '../../../model/road'
import { children, element, type XmlNode } from '../../../xml/node'
import { freeNumbers } from '../../free-numbers'
import type { ConnectionValues } from '../../junction/connections'
import { put, setChildren } from '../../tree'
import { hasTraffic } from './lane-kinds'

/** A connection for each end at which traffic enters a connecting road. One without traffic still gets one. */
export function waysInto(road: Road): ConnectionValues[] {
  const ways = ENDS.flatMap((end) => {
    const [link, section] = [road.links[end], sectionAtEnd(road, end)]
    if (link?.elementType !== 'road' || !section) return []
    const lanes = lanesOf(section).filter(
      (lane) => drivesTowards(lane, road.rule, opposite(end)) && permanentLinks(lane, end).length,
    )
    const laneLinks = lanes.flatMap((lane) => permanentLinks(lane, end).map(({ id }) => ({ from: id, to: lane.id })))
    return { lanes, way: { incomingRoad: link.elementId, connectingRoad: road.id, contactPoint: end, laneLinks } }
  })
  const travelled = ways.filter(({ lanes }) => lanes.some(hasTraffic))
  const others = ways.sort((a, b) => b.lanes.length - a.lanes.length).slice(0, 1)
  return (travelled.length ? travelled : others).map(({ way }) => way)
}

/** Writes a `<connection>`, reusing the `<laneLink>`s that it has. */
export function putConnection(node: XmlNode, { laneLinks, ...values }: ConnectionValues): XmlNode {
  const old = children(node, 'laneLink')
  const links = laneLinks.map((pair, i) => put(old[i] ?? element('laneLink'), pair))
  setChildren(node, 'laneLink', links)
  return put(node, values)
}

/** Adds connections to a junction's tree. */
export function addWays(junction: XmlNode, ways: ConnectionValues[]): void {
  const old = children(junction, 'connection')
  const nextId = freeNumbers(
    old.map(({ attrs }) => attrs.id ?? ''),
    0,
  )
  const added = ways.map((way) => putConnection(element('connection', { id: nextId() }), way))
  setChildren(junction, 'connection', [...old, ...added])
}
