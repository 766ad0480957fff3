// Makes a piece that was cut from a road into a connecting road.
import { ENDS, opposite, type End, type RoadEnd } from '../../../model/end'
import { drivesTowards, isDrivable, lanesOf, permanentLinks } from '../../../model/lanes'
import { sectionAtEnd, type Road } from '../../../model/road'
import { placeOn, statedPairs, type StatedPair } from '../../../network/beyond'
import { Refusal } from '../../../refusal'
import { children, element, type XmlNode } from '../../../xml/node'
import type { Edit } from '../../edit'
import { freeNumbers } from '../../free-numbers'
import type { ConnectionValues } from '../../junction/connections'
import { linkedEnd, writeEnd } from '../../references/write-links'
import { put, rework, setChildren } from '../../tree'

/** Metres. The length of a piece that is cut only so that there is a connecting road. */
export const PIECE_LENGTH = 2

export type Pairs = [own: number, other: number][]

export const idsOf = (pairs: StatedPair[]): Pairs => pairs.map(({ here, there }) => [here.id, there.id])

/** The end that a link names, with the lanes that either side links. */
export function beyond(edit: Edit, { road, end }: RoadEnd): { to: RoadEnd; pairs: Pairs } {
  const to = linkedEnd(edit, { road, end })!
  return { to, pairs: idsOf(statedPairs(placeOn(edit.road(road), end)!, placeOn(edit.road(to.road), to.end)!)) }
}

/** Puts a piece into a junction, of which the roads that its `cut` ends are linked to become arms. */
export function enclose(edit: Edit, junction: string, piece: string, cut: readonly End[]): void {
  if (edit.road(piece).temporary)
    throw new Refusal(`Junction ${junction} lies in a temporary lane layer, whose lanes cannot be led through it.`)
  for (const end of cut) {
    const { to, pairs } = beyond(edit, { road: piece, end })
    writeEnd(edit, { road: piece, end }, to, pairs)
    writeEnd(edit, to, { junction })
  }
  edit.changeRoad(piece, (draft, { node }) => draft.set(node, { junction }))
}

/** The lanes with traffic of some kind, besides those for cars. */
const TRAVELLED = new Set(['biking', 'tram', 'rail'])

export const hasTraffic = ({ type }: { type: string }): boolean => isDrivable(type) || TRAVELLED.has(type)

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
  const links = laneLinks.map((pair, i) => put(old[i] ?? element('laneLink'), { ...pair, overlapZone: undefined }))
  setChildren(node, 'laneLink', links)
  return put(node, { ...values, linkedRoad: undefined })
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

/** Gives each piece its connections. A priority that names the road from which it was cut now names the piece. */
export function listPieces(edit: Edit, junction: string, pieces: { id: string; cutFrom: string }[]): void {
  rework(edit, edit.block({ element: 'junction', id: junction }), (root) => {
    addWays(
      root,
      pieces.flatMap(({ id }) => waysInto(edit.road(id))),
    )
    for (const node of children(root, 'priority'))
      for (const name of ['high', 'low'])
        put(node, { [name]: pieces.find(({ cutFrom }) => cutFrom === node.attrs[name])?.id ?? node.attrs[name] })
  })
}
