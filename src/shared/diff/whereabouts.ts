// Where in the world an element is that has no shape of its own, such as a junction or a controller.
import type { Point } from '../finding'
import { junctionById } from '../model/lookup'
import { readSignals } from '../model/signals'
import { holders } from '../network/mentions'
import { referencesIn } from '../network/references'
import type { XmlNode } from '../xml/node'
import { outlineOf, pointsAt, type Version } from './version'

/** These name roads that only end at the element, and may reach far from it. */
const APPROACHES = new Set(['incomingRoad', 'elementId', 'roadAtStart', 'roadAtEnd', 'high', 'low'])

/** The points of the roads, signals and junctions that a top-level element names. */
export function whereabouts(root: XmlNode, version: Version): Point[] {
  return referencesIn(root).flatMap(({ node, attribute, kind, id }) => {
    if (kind === 'junction') {
      const member = root.name === 'junctionGroup' && junctionById(version.doc, id)
      return member ? whereabouts(member.node, version) : []
    }
    const road = version.road(kind === 'road' ? version.roadBlock(id) : holders(version.doc, kind, id).at(-1))
    if (!road || APPROACHES.has(attribute)) return []
    if (attribute === 'linkedRoad') return pointsAt(road, node.attrs.contactPoint === 'end' ? road.length : 0)
    if (kind === 'road') return outlineOf(road)
    const signal = readSignals(road.node).find((each) => each.id === id)
    return signal ? pointsAt(road, signal.s, signal.t) : []
  })
}
