// Makes a connecting road meet its arms. Converters let the arms of a small junction overlap, and then join them with a
// road that runs backwards. No shape of that road mends this, so there the arms give way.
import { clamp } from '../../clamp'
import { bendEnds, type Bending } from '../../geometry/bend-ends'
import { toLocal, toWorld, wrapAngle } from '../../geometry/pose'
import { ENDS, type End, type RoadEnd } from '../../model/end'
import { roadsIn } from '../../model/lookup'
import type { Road } from '../../model/road'
import { endsNaming, linkedPairs, placeOn } from '../../network/beyond'
import { continues, laneEndGap, roadLaneEnds } from '../../network/lane-end'
import type { IdPair } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { DEFAULT_TOLERANCES } from '../../rules/rule'
import type { Edit } from '../edit'
import { reshaping } from '../junction/write-connectors'
import { isAtEnd } from '../layout/arm'
import { linkedLanesAt } from '../layout/fit'
import { layoutIn } from '../layout/layout'
import { soundRoad } from '../tree'
import { findContact, type Contact } from './contact'
import { giveWay, spareLength } from './give-way'
import { meet } from './meet'
import { meetInHeight } from './meet-in-height'
import { bestBend, fitLanes, writeBent } from './meet-in-plan'

/** Metres. A connecting road needs the first, and gets the second where its arms give way. */
const [LEAST_ROOM, ROOM] = [0.02, 0.05]
/** Metres. Arms that reach further past each other are joined by a loop or a double bend. */
const DEEPEST_OVERLAP = 10
/** Radians. Between arms that turn by more, a road turns round beyond them and needs no room between them. */
const U_TURN = (2 * Math.PI) / 3
/** An arm that gives way may take the room of the next junction's road, and so on this often. */
const MOST_KNOCK_ONS = 3

/** False where it has no arm. `share` is the part of an overlap that the arm at its start takes. */
export function meetArms(edit: Edit, id: string, share?: number, depth: number = 0): boolean {
  const road = soundRoad(edit, id)
  const contacts = armContacts(edit, road)
  if (!contacts.length) return false
  const { doc } = edit
  let overlap = 0
  const level = (): void => contacts.forEach((contact) => meetInHeight(edit, contact))
  reshaping(edit, id, () => {
    // Banking narrows the lanes in plan, and a shift across a banked road lifts them, so heights come before and after.
    level()
    const bending = fitLanes(edit, contacts)
    const bent = bendEnds(bending)
    overlap = bent || contacts.length < 2 ? 0 : overlapOf(bending)
    if (overlap) return
    writeBent(edit, id, bent ?? bestBend(id, bending))
    level()
  })
  // A road that had no length had no room to taper its lanes or to climb.
  if (!overlap) return road.length > 0 || !edit.road(id).length || meetArms(edit, id, share, depth)

  edit.doc = doc
  const arms = contacts.map(({ other }) => other)
  if (depth > MOST_KNOCK_ONS || arms.some(({ s }) => s !== undefined))
    throw new Refusal(`The arms of connecting road ${id} overlap, and have no room to give way.`)
  const [first, second] = arms.map((arm) => spareLength(edit, arm)) as [number, number]
  // Cutting an arm back disturbs less than pushing it, so a longer one makes up for a short one.
  const even = first + second < overlap ? overlap / 2 : clamp(overlap / 2, overlap - second, first)
  const taken = share === undefined ? even : share * overlap
  const parted = arms.flatMap((arm, i) => giveWay(edit, arm, i ? overlap - taken : taken))
  bringAlong(edit, parted, depth + 1, id)
  return true
}

/** Brings the roads that name these ends to them, after the ends have moved. */
export function bringAlong(edit: Edit, ends: RoadEnd[], depth: number = 0, ...connecting: string[]): void {
  for (const to of ends) {
    for (const own of endsNaming(edit.doc, edit.road(to.road), to.end)) {
      if (edit.road(own.road).junction !== undefined) connecting.push(own.road)
      else meet(edit, findContact(edit, { ...own, to }), { plan: true, height: true })
    }
  }
  for (const road of new Set(connecting)) meetArms(edit, road, undefined, depth)
}

function armContacts(edit: Edit, road: Road): Contact[] {
  const layout = road.junction === undefined ? undefined : layoutIn(edit.doc, road.junction)
  const inner = layout?.inner.find((each) => each.road.id === road.id)
  return ENDS.flatMap((end): Contact[] => {
    const arm = inner?.arms[end]
    if (!arm) return []
    const s = isAtEnd(arm) ? undefined : arm.s
    const stated = linkedPairs(roadsIn(edit.doc), placeOn(road, end)!, placeOn(arm.model, s ?? arm.end)!)
    const pairs = stated.length
      ? stated.map(({ here, there }): IdPair => [here.id, there.id])
      : linkedLanesAt(inner, end).map(({ edges, other }): IdPair => [edges.lane.id, other.id])
    const other = { road: arm.road, end: arm.end, s }
    const meant = s === undefined ? meantPairs(pairs, road, end, arm.model, arm.end) : pairs
    return meant.length ? [{ own: { road: road.id, end }, other, pairs: meant }] : []
  })
}

/** A lane that lies against another than the one it names has a wrong link, which moving the road would only hide. */
function meantPairs(pairs: IdPair[], road: Road, end: End, arm: Road, armEnd: End): IdPair[] {
  const [ours, theirs] = [roadLaneEnds(road, end), roadLaneEnds(arm, armEnd)]
  return pairs.map(([a, b]) => {
    const [own, named] = [ours.find(({ lane }) => lane === a), theirs.find(({ lane }) => lane === b)]
    if (!own || !named || laneEndGap(own, named) < 0.9 * Math.max(own.width, named.width)) return [a, b]
    const near = Math.min(DEFAULT_TOLERANCES.touchDistance, own.width / 2)
    const faced = theirs.find((each) => continues(own, each) && laneEndGap(own, each) < near)
    return [a, faced?.lane ?? b]
  })
}

/** Metres that the two arms must give way in all, for an edge of the road to lead forwards from one to the other. */
function overlapOf({ wanted: { start, end }, edges }: Bending): number {
  const half = wrapAngle(end.hdg - start.hdg) / 2
  if (Math.abs(2 * half) > U_TURN) return 0
  const [from, to] = [edges(0), edges(Infinity)]
  const room = Math.max(
    ...[0, 1].map((side) => {
      const corner = toWorld(start, { x: 0, y: from[side]!, hdg: half })
      return toLocal(corner, toWorld(end, { x: 0, y: to[side]!, hdg: 0 })).x
    }),
  )
  return room < LEAST_ROOM && room > -DEEPEST_OVERLAP ? (ROOM - room) / Math.cos(half) : 0
}
