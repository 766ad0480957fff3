// What the repairs between two roads share: which road end yields, and to which lanes.
import type { z } from 'zod'
import { JUST_INSIDE } from '../../geometry/cubic'
import { hasWidth, laneEdges, widthOf, type LaneEdges } from '../../geometry/lane-edges'
import { Station } from '../../geometry/station'
import type { End, RoadEnd } from '../../model/end'
import { isDrivable, type LaneSection } from '../../model/lanes'
import { roadsIn } from '../../model/lookup'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { linkedPairs, placeOn } from '../../network/beyond'
import { pairLanes, type IdPair } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { end, id, roadEnd } from '../action'
import type { Edit } from '../edit'
import { linkedEnd, sameEnd } from '../references/write-links'
import { soundRoad } from '../tree'

export const contactParameters = {
  road: id.describe('The id of the road that is changed.'),
  end: end.describe('The end of it that is brought to the other road.'),
  to: roadEnd.optional().describe('The road end that stays as it is. By default, the one that this end is linked to.'),
}

/** Two road ends that should meet. */
export interface Contact {
  own: RoadEnd
  /** With an `s` where a road of a virtual junction joins it part of the way along. */
  other: RoadEnd & { s?: number }
  /** The own lane first. */
  pairs: IdPair[]
}

export function findContact(edit: Edit, given: z.infer<z.ZodObject<typeof contactParameters>>): Contact {
  const own = { road: given.road, end: given.end }
  const road = soundRoad(edit, own.road)
  const other = given.to ?? linkedEnd(edit, own)
  if (!other || sameEnd(other, own))
    throw new Refusal(`The ${own.end} of road ${own.road} is linked to no other road end. Name one with "to".`)
  const partner = soundRoad(edit, other.road)
  const stated = linkedPairs(roadsIn(edit.doc), placeOn(road, own.end)!, placeOn(partner, other.end)!).map(
    ({ here, there }): IdPair => [here.id, there.id],
  )
  return { own, other, pairs: stated.length ? stated : pairLanes(road, own.end, partner, other.end) }
}

/** The same contact, with the other road as the one that yields. */
export function turnedRound({ own, other, pairs }: Contact): Contact {
  return { own: other, other: own, pairs: pairs.map(([a, b]) => [b, a]) }
}

/** 1 where s runs the same way on both roads, else -1. */
export function senseOf({ own, other }: Contact): number {
  return own.end === other.end ? -1 : 1
}

export interface CrossSection {
  road: Road
  section: LaneSection
  station: Station
  /** From left to right. */
  lanes: LaneEdges[]
}

function crossSectionAt(road: Road, at: End, along?: number): CrossSection {
  const s = along ?? sAt(road, at)
  const section = along === undefined ? sectionAtEnd(road, at)! : placeOn(road, s)!.section
  const within = at === 'end' ? Math.max(section.s, s - JUST_INSIDE) : s
  return { road, section, station: new Station(road, s, within, section), lanes: laneEdges(road, section, s, within) }
}

/** A lane of the side that yields, and one that it should meet. */
export interface LanePair {
  own: LaneEdges
  other: LaneEdges
  driven: boolean
}

/** A lane that has no width here meets whatever it is linked to. */
export function pairsWithWidth(own: LaneEdges[], other: LaneEdges[], ids: IdPair[]): LanePair[] {
  const find = (lanes: LaneEdges[], laneId: number): LaneEdges | undefined =>
    lanes.find((edges) => edges.lane.id === laneId && hasWidth({ width: widthOf(edges) }))
  return ids.flatMap(([a, b]) => {
    const [ours, theirs] = [find(own, a), find(other, b)]
    if (!ours || !theirs) return []
    return [{ own: ours, other: theirs, driven: isDrivable(ours.lane.type) && isDrivable(theirs.lane.type) }]
  })
}

/** Both sides of a contact as they are now. */
export function sidesOf(edit: Edit, contact: Contact): { own: CrossSection; other: CrossSection; pairs: LanePair[] } {
  const own = crossSectionAt(edit.road(contact.own.road), contact.own.end)
  const other = crossSectionAt(soundRoad(edit, contact.other.road), contact.other.end, contact.other.s)
  return { own, other, pairs: pairsWithWidth(own.lanes, other.lanes, contact.pairs) }
}
