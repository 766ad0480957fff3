// A junction's movements, edited as pairs of lanes.
import { describeJunction, type LaneAtJunction, type MovementView } from '../../../shared/actions/layout/describe'
import type { MapDocument } from '../../../shared/document/document'
import { memoised } from '../../../shared/memo'
import { ENDS } from '../../../shared/model/end'
import { laneById } from '../../../shared/model/lanes'
import { junctionById, roadById } from '../../../shared/model/lookup'
import { sAt, sectionAtEnd } from '../../../shared/model/road'
import type { Figure, Ink } from '../../viewport/figures'
import { movementLine } from '../../viewport/highlight/junction'
import type { Hit } from '../../viewport/layer'
import { drivenLine, laneArea, placedRoad, stub } from '../../viewport/road-figures'

/** Metres of an arm that stand for its lanes. */
const STUB = 14

const described = memoised<MapDocument, Map<string, MovementView[]>>(() => new Map())

export function movementsOf(doc: MapDocument, id: string): MovementView[] {
  if (!described(doc).has(id)) described(doc).set(id, describeJunction(doc, id)?.movements ?? [])
  return described(doc).get(id)!
}

export function sameLane(a: LaneAtJunction, b: LaneAtJunction | undefined): boolean {
  return a.road === b?.road && a.end === b.end && a.lane === b.lane
}

/** The junction that a road leads to from where it is hit, `preferred` before the nearer one, and the lane there. */
export function armAt(
  doc: MapDocument,
  { place, lane: hit }: Hit,
  preferred?: string,
): { junction: string; lane: LaneAtJunction } | undefined {
  const road = placedRoad(doc, place.key)
  if (!road || !hit) return undefined
  const cost = (end: 'start' | 'end'): number =>
    Math.abs(sAt(road, end) - hit.s) - (road.links[end]!.elementId === preferred ? road.length / 2 : 0)
  const [end] = ENDS.filter((each) => road.links[each]?.elementType === 'junction').sort((a, b) => cost(a) - cost(b))
  return end && { junction: road.links[end]!.elementId, lane: { road: road.id, end, lane: hit.id } }
}

function laneStub(
  doc: MapDocument,
  { road: id, end, lane: laneId }: LaneAtJunction,
  ink: Ink,
  bright: boolean,
): Figure[] {
  const road = roadById(doc, id)
  const section = road && sectionAtEnd(road, end)
  const lane = section && laneById(section, laneId)
  if (!lane) return []
  const stretch = stub(section, end, STUB)
  const arrow: Figure = {
    kind: 'line',
    points: drivenLine(road, section, lane, ...stretch),
    ink,
    width: bright ? 2.5 : 1.25,
    dashed: !bright,
    arrow: true,
  }
  return bright ? [laneArea(road, section, lane, ink, ...stretch), arrow] : [arrow]
}

function courses(doc: MapDocument, id: string, { road: roadId, from }: MovementView): Figure[] {
  const [junction, road] = [junctionById(doc, id)!, roadById(doc, roadId!)!]
  return junction.connections
    .filter((connection) => connection.road === roadId && connection.incomingRoad === from.road)
    .flatMap((connection) =>
      connection.laneLinks
        .filter((link) => link.from === from.lane)
        .map(({ to }): Figure => ({
          kind: 'line',
          points: movementLine(junction, road, connection, to),
          ink: 'guide',
          width: 2.5,
        })),
    )
}

/** With no arriving lane chosen, all of those. With one, the lanes that it reaches, bright, and those that it could, dim. */
export function movementFigures(doc: MapDocument, id: string, from: LaneAtJunction | undefined): Figure[] {
  const all = movementsOf(doc, id)
  const own = all.filter((each) => sameLane(each.from, from))
  if (!from || !own.length)
    return all
      .filter((each, i) => !sameLane(each.from, all[i - 1]?.from))
      .flatMap((each) => laneStub(doc, each.from, 'related', true))
      .concat(from ? laneStub(doc, from, 'selected', true) : [])
  return [
    ...laneStub(doc, from, 'related', true),
    ...own.flatMap((each) =>
      each.road !== undefined
        ? [...laneStub(doc, each.to, 'guide', true), ...courses(doc, id, each)]
        : each.possible
          ? laneStub(doc, each.to, 'paint', false)
          : [],
    ),
  ]
}
