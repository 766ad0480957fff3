import { blockByKey, blocksById, type MapDocument } from '../../../shared/document/document'
import { trailOf } from '../../../shared/document/place'
import type { Place, Point } from '../../../shared/finding'
import { opposite } from '../../../shared/model/end'
import type { Connection, ConnectionLaneLink, Junction } from '../../../shared/model/junction'
import { laneById, type Lane, type LaneSection } from '../../../shared/model/lanes'
import { junctionById, junctionOf, roadById, roadsIn } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { connectionPlaces, laneAfter } from '../../../shared/network/beyond'
import { children, type XmlNode } from '../../../shared/xml/node'
import type { Editor } from '../../editor/editor'
import { keysInJunction } from '../../editor/selected-roads'
import type { Figure } from '../figures'
import { laneArea, laneLine, placedRoad, roadArea, stub } from '../road-figures'
import { controllerFigures } from './signals'

/** How much of the roads outside a junction is shown as part of a movement, in metres. */
const REACH = 12

/** The roads inside a junction; for a direct one, those that it joins. */
export function junctionRoads(editor: Editor, id: string): Road[] {
  const { doc } = editor
  const inside = keysInJunction(editor, id).map((key) => placedRoad(doc, key))
  const named = junctionById(doc, id)?.connections.flatMap(({ road, incomingRoad }) => [road, incomingRoad]) ?? []
  const roads = inside.length ? inside : [...new Set(named)].map((each) => roadById(doc, each ?? ''))
  return roads.filter((road): road is Road => Boolean(road?.geometries.length))
}

function wholeJunction(editor: Editor, id: string): Figure[] {
  return junctionRoads(editor, id).map((road) => ({ ...roadArea(road, 'selected', 0, road.length), borderless: true }))
}

/** The lanes that one lane link leads along, in the order driven. */
function course(
  junction: Junction,
  road: Road,
  { contactPoint = 'start' }: Connection,
  to: number,
): [LaneSection, Lane, number, number][] {
  const sections = contactPoint === 'start' ? road.sections : road.sections.toReversed()
  const steps: [LaneSection, Lane, number, number][] = []
  let lane: Lane | undefined
  for (const section of sections) {
    lane = lane ? laneAfter(lane, opposite(contactPoint), section) : laneById(section, to)
    if (!lane) break
    if (junction.type === 'direct') return [[section, lane, ...stub(section, contactPoint, REACH)]]
    steps.push([section, lane, section.s, section.end])
  }
  return steps
}

/** The centre line of one movement. */
export function movementLine(junction: Junction, road: Road, connection: Connection, to: number): Point[] {
  return course(junction, road, connection, to).flatMap(([section, lane, from, until]) => {
    const points = laneLine(road, section, lane, 0.5, from, until)
    return connection.contactPoint === 'end' ? points.reverse() : points
  })
}

function movementFigures(
  doc: MapDocument,
  junction: Junction,
  connection: Connection,
  links: ConnectionLaneLink[],
): Figure[] {
  const road = roadById(doc, connection.road ?? '')
  const figures: Figure[] = []
  if (road?.geometries.length) {
    for (const { to } of links) {
      for (const [section, lane, from, until] of course(junction, road, connection, to))
        figures.push(laneArea(road, section, lane, 'selected', from, until))
      const points = movementLine(junction, road, connection, to)
      figures.push({ kind: 'line', points, ink: 'paint', width: 2.5, arrow: true })
    }
    if (!figures.some(({ kind }) => kind === 'area')) figures.push(roadArea(road, 'selected', 0, road.length))
  }
  const { road: incoming, section, end, s } = connectionPlaces(roadsIn(doc), connection, junction.id).from ?? {}
  if (!incoming?.geometries.length || !section) return figures
  const [start, until] = end
    ? stub(section, end, REACH)
    : [Math.max(section.s, s! - REACH / 2), Math.min(section.end, s! + REACH / 2)]
  for (const { from } of links) {
    const lane = laneById(section, from)
    if (lane) figures.push(laneArea(incoming, section, lane, 'related', start, until))
  }
  return figures
}

export function junctionFigures(editor: Editor, place: Place): Figure[] {
  const { doc } = editor
  const junction = junctionOf(blockByKey(doc, place.key))
  if (!junction) return []
  const [, item, inner] = trailOf(doc, place)
  const connection = junction.connections.find(({ node }) => node === item)
  if (connection) {
    const one = connection.laneLinks.filter(({ node }) => node === inner)
    return movementFigures(doc, junction, connection, one.length ? one : connection.laneLinks)
  }
  const [controller] = item?.name === 'controller' ? blocksById(doc, 'controller', item.attrs.id) : []
  if (!controller) return wholeJunction(editor, junction.id)
  return controllerFigures(doc, trailOf(doc, { key: controller.key, path: '' }))
}

export function junctionGroupFigures(editor: Editor, [group, reference]: XmlNode[]): Figure[] {
  const references = reference ? [reference] : children(group, 'junctionReference')
  return references.flatMap(({ attrs }) => wholeJunction(editor, attrs.junction ?? ''))
}
