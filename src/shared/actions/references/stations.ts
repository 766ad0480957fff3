// What other elements say about places on a road: its ends, its stations and its lanes.
import type { MapDocument } from '../../document/document'
import { NEAR_S } from '../../geometry/pieces'
import { asEnd, ENDS, LINK_AT, type End } from '../../model/end'
import { roadById } from '../../model/lookup'
import { meetsJunction, readRoad, sAt, type Road, type RoadLink } from '../../model/road'
import type { Reference } from '../../network/references'
import { Refusal } from '../../refusal'
import { child, toNumber, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { remap } from '../tree'
import { endsApart, meantEnd } from './meant-end'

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
  if (attribute === 'incomingRoad') return incomingEnd(edit.doc, road, node, root.attrs.id)
  if (node.attrs.elementS !== undefined) return undefined
  const own = root.name === 'road' && attribute === 'elementId' && ENDS.find((end) => LINK_AT[end] === node.name)
  return own ? meantEnd(readRoad(root), own, road) : asEnd(node.attrs.contactPoint)
}

/** The end of a connection's incoming road that it is about, also where that road does not name the junction. */
export function incomingEnd(
  doc: MapDocument,
  road: Road,
  connection: XmlNode,
  junction: string | undefined,
): End | undefined {
  const { other, near, link } = entryOf(doc, connection)
  if (link?.elementId === road.id && link.elementS !== undefined) return undefined
  const ends = ENDS.filter((end) => meetsJunction(road, end, junction))
  if (ends.length === 1) return ends[0]
  if (!other || !near) return undefined
  if (link?.elementType === 'road' && link.elementId === road.id) return meantEnd(other, near, road)
  return endsApart(other, near, road, 'start') < endsApart(other, near, road, 'end') ? 'start' : 'end'
}

/** The road that a connection leads into, the end by which it is entered, and that end's link. */
function entryOf(doc: MapDocument, { attrs }: XmlNode): { other?: Road; near?: End; link?: RoadLink } {
  const [other, near] = [roadById(doc, attrs.connectingRoad ?? attrs.linkedRoad ?? ''), asEnd(attrs.contactPoint)]
  return { other, near, link: near && other?.links[near] }
}

/** The element that says where a cross path meets the road that a reference names. */
function crossPathLink({ node, attribute }: Pick<Reference, 'node' | 'attribute'>): XmlNode | undefined {
  return attribute.startsWith('roadAt')
    ? child(node, attribute === 'roadAtStart' ? 'startLaneLink' : 'endLaneLink')
    : undefined
}

/** Gives new values to the stations that a reference states. */
export function remapStations(reference: Reference, to: (s: number) => number): void {
  const link = crossPathLink(reference)
  remap(link ?? reference.node, link ? ['s'] : stationsOf(reference), to)
}

/** The s on `road` that a reference to it is about, or NaN. */
export function stationNamed(
  edit: Edit,
  road: Road,
  reference: Pick<Reference, 'node' | 'attribute'>,
  root: XmlNode,
): number {
  const { node, attribute } = reference
  const end = endNamed(edit, road, reference, root)
  if (end) return sAt(road, end)
  if (node.name === 'crossPath') return toNumber(crossPathLink(reference)?.attrs.s)
  if (attribute === 'incomingRoad') return entryOf(edit.doc, node).link?.elementS ?? toNumber(root.attrs.sStart)
  const stated = node.attrs.elementS ?? node.attrs.sStart ?? root.attrs.sStart
  return asEnd(stated) ? sAt(road, asEnd(stated)!) : stated === 'begin' ? 0 : toNumber(stated)
}

export function requireStation(road: Road, s: number): void {
  if (!(s >= 0 && s <= road.length + NEAR_S))
    throw new Refusal(`s=${s} is not on road ${road.id}, which is ${road.length.toFixed(2)} m long.`)
}
