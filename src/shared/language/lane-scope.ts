// A lane id means something only within one lane section. This finds the section that an attribute speaks of.
import { blocksById, type MapDocument } from '../document/document'
import { inForce } from '../geometry/cubic'
import { asEnd, ENDS, LINK_AT, type End } from '../model/end'
import { numberOr } from '../model/lane-records'
import { lanesOf, type LaneSection } from '../model/lanes'
import { meetsJunction, readRoad, sectionAtEnd, type Road } from '../model/road'
import { sectionBeyond } from '../network/next-section'
import { elementOf, type TolerantNode } from './tolerant-tree'

export interface LaneScope {
  road: Road
  section: LaneSection
}

function tolerantRoad(doc: MapDocument, id: string | undefined): Road | undefined {
  const node = id === undefined ? undefined : elementOf(blocksById(doc, 'road', id)[0])
  return node && readRoad(node)
}

export function laneScope(doc: MapDocument, node: TolerantNode, attribute: string): LaneScope | undefined {
  const [top, ...below] = node.trail as [TolerantNode, ...TolerantNode[]]
  const { attrs } = node.parent!
  const named = (id: string | undefined): Road | undefined => tolerantRoad(doc, id)

  if (top.name === 'road') {
    const road = readRoad(top)
    const end = ENDS.find((each) => LINK_AT[each] === node.name)
    return end ? linked(doc, road, node, end) : at(road, numberOr(below[1], 's', 0))
  }
  if (node.name === 'laneLink') {
    const onward = named(attrs.connectingRoad ?? attrs.linkedRoad)
    const contact = asEnd(attrs.contactPoint)
    if (attribute === 'to') return at(onward, contact ?? 'start')
    const link = contact && onward?.links[contact]
    const incoming = named(attrs.incomingRoad ?? link?.elementId)
    const stated = link?.elementType === 'road' && link.elementId === incoming?.id ? link : undefined
    const touches = (end: End): boolean => meetsJunction(incoming, end, top.attrs.id)
    return at(incoming, stated?.elementS ?? stated?.contactPoint ?? ENDS.findLast(touches))
  }
  if (node.parent!.name === 'crossPath') {
    const end = node.name === 'startLaneLink' ? 'start' : 'end'
    if (attribute === 'to') return at(named(attrs.crossingRoad), end)
    return at(named(end === 'start' ? attrs.roadAtStart : attrs.roadAtEnd), numberOr(node, 's', 0))
  }
  const { roadId, contactPoint, sStart } = node.attrs
  return at(named(roadId), asEnd(contactPoint ?? sStart) ?? numberOr(node, 'sStart', 0))
}

function at(road: Road | undefined, where: End | number | undefined): LaneScope | undefined {
  if (!road || where === undefined) return undefined
  const section = typeof where === 'number' ? inForce(road.sections, where) : sectionAtEnd(road, where)
  return section && { road, section }
}

/** Far enough past a section's end to be in the next. */
const JUST_BEYOND = 1e-6

function linked(doc: MapDocument, road: Road, link: TolerantNode, end: End): LaneScope | undefined {
  const [, lanes, holder, , laneNode] = link.trail
  const layers = [lanes?.attrs.layer, link.attrs.layer]
  const onward = road.links[end]
  const other = (): Road | undefined =>
    onward?.elementType === 'road' ? tolerantRoad(doc, onward.elementId) : undefined
  if (!layers.includes('temporary'))
    return (laneNode && beyond(doc, road, laneNode, end)) ?? at(other(), onward?.elementS)

  // A temporary layer has gaps, so its neighbours are found by s.
  const own = [...road.sections, ...(road.temporary?.sections ?? [])].find(({ node }) => node === holder)
  if (!own) return undefined
  const s = end === 'end' ? own.end + JUST_BEYOND : own.s - JUST_BEYOND
  const onRoad = s > 0 && s < road.length
  const target = onRoad ? road : other()
  const layer = (link.attrs.layer ?? lanes!.attrs.layer) === 'temporary' ? target?.temporary : target
  const section =
    layer && (onRoad ? inForce(layer.sections, s) : layer.sections.at(onward!.contactPoint === 'end' ? -1 : 0))
  return section && { road: target!, section }
}

function beyond(doc: MapDocument, road: Road, laneNode: TolerantNode, end: End): LaneScope | undefined {
  const holder = laneNode.parent?.parent
  const section = road.sections.find(({ node }) => node === holder)
  const lane = section && lanesOf(section).find(({ node }) => node === laneNode)
  const found = lane && sectionBeyond(doc, road, lane, end)
  if (!found || found.road === road) return found
  const other = tolerantRoad(doc, found.road.id)
  const same = other?.sections.find(({ index }) => index === found.section.index)
  return same && { road: other!, section: same }
}
