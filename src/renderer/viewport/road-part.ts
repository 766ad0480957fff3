import { clamp } from '../../shared/clamp'
import type { MapDocument } from '../../shared/document/document'
import type { Place } from '../../shared/finding'
import { lanesOf, type Lane, type LaneSection } from '../../shared/model/lanes'
import type { Road } from '../../shared/model/road'
import { toNumber, type XmlNode } from '../../shared/xml/node'
import { follow } from '../../shared/xml/path'
import { placedRoad } from './road-figures'

/** The piece of a road that an element is about. */
export interface RoadPart {
  road: Road
  /** From `<road>` down to the element. */
  trail: XmlNode[]
  section?: LaneSection
  lane?: Lane
  from: number
  to: number
}

export function roadPartAt(doc: MapDocument, place: Place): RoadPart | undefined {
  const road = placedRoad(doc, place.key)
  if (!road) return undefined
  const trail = follow(road.node, place.path)
  const sections = [...road.sections, ...(road.temporary?.sections ?? [])]
  const section = sections.find(({ node }) => node === trail[2])
  const lane = section && [...lanesOf(section), section.center].find((each) => each && each.node === trail[4])
  if (!section) {
    const depth = trail.findIndex((node) => node.attrs.s !== undefined)
    return { road, trail, ...stretchOf(trail, depth, 's', 0, road.length) }
  }
  // A lane goes on through later sections that redefine only the other side.
  const end = sections.findLast((each) => lane && lanesOf(each).includes(lane))?.end ?? section.end
  return { road, trail, section, lane, ...stretchOf(trail, lane ? 5 : -1, 'sOffset', section.s, end) }
}

/** A record holds for its own length, or until the next of its kind. Any other element is about the whole range. */
function stretchOf(
  trail: XmlNode[],
  depth: number,
  start: string,
  origin: number,
  end: number,
): { from: number; to: number } {
  const startOf = (node: XmlNode): number => origin + toNumber(node.attrs[start])
  const [parent, record] = [trail[depth - 1], trail[depth]]
  if (!parent || !record || Number.isNaN(startOf(record))) return { from: origin, to: end }
  const from = clamp(startOf(record), origin, end)
  const length = toNumber(record.attrs.length)
  if (length >= 0) return { from, to: Math.min(end, from + length) }
  const later = parent.children.filter((each) => each.name === record.name && startOf(each) > from)
  return { from, to: later.reduce((to, each) => Math.min(to, startOf(each)), end) }
}
