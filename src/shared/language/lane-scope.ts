// A lane id means something only within one lane section. This finds the section that an attribute speaks of.
import { blocksById, type MapDocument } from '../document/document'
import { inForce } from '../geometry/cubic'
import { asEnd, ENDS, LINK_AT, type End } from '../model/end'
import { entryOf } from '../model/junction'
import { numberOr } from '../model/lane-records'
import { lanesOf } from '../model/lanes'
import { roadsIn, type Roads } from '../model/lookup'
import { readRoad, type Road } from '../model/road'
import { connectionPlaces, placeOn, sectionBeyond, type SectionPlace } from '../network/beyond'
import { elementOf, type TolerantNode } from './tolerant-tree'

export type LaneScope = Pick<SectionPlace, 'road' | 'section'>

/** Roads as their tolerant trees have them, so that a lane leads back to its place in the text, damaged or not. */
function tolerantRoads(doc: MapDocument): Roads {
  return {
    ...roadsIn(doc),
    road(id) {
      const node = id === undefined ? undefined : elementOf(blocksById(doc, 'road', id)[0])
      return node && readRoad(node)
    },
  }
}

export function laneScope(doc: MapDocument, node: TolerantNode, attribute: string): LaneScope | undefined {
  const [top, ...below] = node.trail as [TolerantNode, ...TolerantNode[]]
  const { attrs } = node.parent!
  const roads = tolerantRoads(doc)

  if (top.name === 'road') {
    const road = readRoad(top)
    const end = ENDS.find((each) => LINK_AT[each] === node.name)
    return end ? linked(roads, road, node, end) : placeOn(road, numberOr(below[1], 's', 0))
  }
  if (node.name === 'laneLink') {
    const entry = entryOf(node.parent!)
    if (attribute === 'to') return placeOn(roads.road(entry.road), entry.contactPoint ?? 'start')
    return connectionPlaces(roads, { ...entry, incomingRoad: attrs.incomingRoad }, top.attrs.id).from
  }
  if (node.parent!.name === 'crossPath') {
    const end = node.name === 'startLaneLink' ? 'start' : 'end'
    if (attribute === 'to') return placeOn(roads.road(attrs.crossingRoad), end)
    return placeOn(roads.road(end === 'start' ? attrs.roadAtStart : attrs.roadAtEnd), numberOr(node, 's', 0))
  }
  const { roadId, contactPoint, sStart } = node.attrs
  return placeOn(roads.road(roadId), asEnd(contactPoint ?? sStart) ?? numberOr(node, 'sStart', 0))
}

/** Far enough past a section's end to be in the next. */
const JUST_BEYOND = 1e-6

function linked(roads: Roads, road: Road, link: TolerantNode, end: End): LaneScope | undefined {
  const [, lanes, holder, , laneNode] = link.trail
  const layers = [lanes?.attrs.layer, link.attrs.layer]
  if (!layers.includes('temporary')) {
    const lane = road.sections.flatMap(lanesOf).find(({ node }) => node === laneNode)
    return lane && sectionBeyond(roads, road, lane, end)
  }

  // A temporary layer has gaps, so its neighbours are found by s.
  const own = [...road.sections, ...(road.temporary?.sections ?? [])].find(({ node }) => node === holder)
  if (!own) return undefined
  const s = end === 'end' ? own.end + JUST_BEYOND : own.s - JUST_BEYOND
  const onRoad = s > 0 && s < road.length
  const onward = road.links[end]
  const target = onRoad ? road : onward?.elementType === 'road' ? roads.road(onward.elementId) : undefined
  const layer = (link.attrs.layer ?? lanes!.attrs.layer) === 'temporary' ? target?.temporary : target
  const section =
    layer && (onRoad ? inForce(layer.sections, s) : layer.sections.at(onward!.contactPoint === 'end' ? -1 : 0))
  return section && { road: target!, section }
}
