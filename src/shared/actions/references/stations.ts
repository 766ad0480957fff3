// What other elements say about places on a road: its ends, its stations and its lanes.
import { NEAR_S } from '../../geometry/pieces'
import { asEnd, ENDS, LINK_AT, type End } from '../../model/end'
import { entryOf } from '../../model/junction'
import { roadsIn } from '../../model/lookup'
import { readRoad, sAt, type Road } from '../../model/road'
import { incomingEnd, meantEnd } from '../../network/meant-end'
import type { Reference } from '../../network/references'
import { Refusal } from '../../refusal'
import { child, toNumber, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { remap } from '../tree'
import { reworkReferences } from './references'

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
  if (attribute === 'incomingRoad') return incomingEnd(roadsIn(edit.doc), road, entryOf(node), root.attrs.id)
  if (node.attrs.elementS !== undefined) return undefined
  const own = root.name === 'road' && attribute === 'elementId' && ENDS.find((end) => LINK_AT[end] === node.name)
  return own ? meantEnd(readRoad(root), own, road) : asEnd(node.attrs.contactPoint)
}

/** Where the road that a connection leads into leaves another, if that is part of the way along. */
function branchStation(edit: Edit, connection: XmlNode): number | undefined {
  const { road, contactPoint } = entryOf(connection)
  return contactPoint && roadsIn(edit.doc).road(road)?.links[contactPoint]?.elementS
}

/** The element that says where a cross path meets the road that a reference names. */
function crossPathLink({ node, attribute }: Pick<Reference, 'node' | 'attribute'>): XmlNode | undefined {
  return attribute.startsWith('roadAt')
    ? child(node, attribute === 'roadAtStart' ? 'startLaneLink' : 'endLaneLink')
    : undefined
}

/** Lets `change` alter the references that state a station on a road. Most name only an end, and their blocks are not copied. */
export function reworkStations(edit: Edit, road: string, change: (reference: Reference) => void): void {
  const hasStation = (reference: Reference): boolean =>
    !!crossPathLink(reference) || stationsOf(reference).some((name) => name in reference.node.attrs)
  reworkReferences(edit, 'road', [road], change, hasStation)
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
  if (attribute === 'incomingRoad') return branchStation(edit, node) ?? toNumber(root.attrs.sStart)
  const stated = node.attrs.elementS ?? node.attrs.sStart ?? root.attrs.sStart
  return asEnd(stated) ? sAt(road, asEnd(stated)!) : stated === 'begin' ? 0 : toNumber(stated)
}

export function requireStation(road: Road, s: number): void {
  if (!(s >= 0 && s <= road.length + NEAR_S))
    throw new Refusal(`s=${s} is not on road ${road.id}, which is ${road.length.toFixed(2)} m long.`)
}
