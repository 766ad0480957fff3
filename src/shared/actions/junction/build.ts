// What the actions that make and change whole junctions share.
import { ENDS, opposite, type End, type RoadEnd } from '../../model/end'
import { lanesOf, type Lane } from '../../model/lanes'
import { meetsJunction, sAt, sectionAtEnd, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { writable } from '../../xml/escape'
import { element } from '../../xml/node'
import type { Edit } from '../edit'
import { releasePartner, sameEnd, writeEnd } from '../references/write-links'
import { removeRoads } from '../carry/delete'
import { claimId } from '../references/references'
import { trimRoad } from '../cut/trim-road'
import { armAt, flank, inTurn, neighbours, type Arm, type Turn } from '../layout/arm'
import { turnConnector, type Connector } from '../layout/connector'
import { built, cornerConnector } from '../layout/corner'
import { forkStrips } from '../layout/fork-strips'
import { readLayout, type Inner, type Layout } from '../layout/layout'
import { usualTurns } from '../layout/movements'
import { leastCut, NoRoom } from '../layout/no-room'
import { refitRoad } from './refit-road'
import { withRoom } from '../layout/setbacks'
import { writeConnectors, type Placed } from './write-connectors'

export function layoutOf(edit: Edit, id: string): Layout {
  return readLayout(edit.doc, edit.junction(id))
}

/** The layout of a junction whose connecting roads join whole arms. */
export function commonLayout(edit: Edit, id: string): Layout {
  const layout = layoutOf(edit, id)
  const { type } = layout.junction
  if (type !== 'default') throw new Refusal(`Junction ${id} is a ${type} junction. This works on common ones.`)
  return layout
}

/** Adds a junction with no connection yet, under the id asked for or a new one. */
export function addJunction(
  edit: Edit,
  id: string | undefined,
  values: Record<string, string | number | undefined>,
): string {
  const chosen = claimId(edit, 'junction', id)
  const { name = '', ...rest } = values
  edit.add(element('junction', { name: writable(String(name)), id: writable(chosen), ...rest }))
  return chosen
}

/** Links ends to a junction, and frees them of what they were linked to. */
export function attach(edit: Edit, junction: string, ends: RoadEnd[]): void {
  ends.forEach((end, i) => {
    const road = edit.road(end.road)
    const link = road.links[end.end]
    if (ends.slice(0, i).some((other) => sameEnd(other, end)))
      throw new Refusal(`The ${end.end} of road ${road.id} is named twice.`)
    if (road.junction !== undefined)
      throw new Refusal(`Road ${road.id} lies inside junction ${road.junction}, so it cannot be an arm.`)
    if (meetsJunction(road, end.end, junction)) return
    if (link?.elementType === 'junction' && edit.has('junction', link.elementId))
      throw new Refusal(`The ${end.end} of road ${road.id} is an arm of junction ${link.elementId} already.`)
    releasePartner(edit, end)
    writeEnd(edit, end, { junction })
  })
}

export function armsOf(edit: Edit, ends: RoadEnd[]): Arm[] {
  return ends.map(({ road, end }) => armAt(edit.road(road), end))
}

/** Shortens roads so that they end where these arms are. */
export function cutTo(edit: Edit, arms: Arm[]): void {
  // Far ends first, since cutting a start moves every s of its road.
  for (const arm of arms.toSorted((a, b) => b.s - a.s)) {
    if (arm.s === sAt(arm.model, arm.end)) continue
    if (arm.end === 'end') trimRoad(edit, arm.road, 0, arm.s)
    else trimRoad(edit, arm.road, arm.s, edit.road(arm.road).length)
  }
}

export function cutBack(edit: Edit, ends: RoadEnd[], radius?: number, turns?: JunctionOptions['turns']): void {
  cutTo(edit, withRoom(armsOf(edit, ends), radius, turns))
}

/** The connecting roads that carry no traffic. */
export function corners(arms: Arm[], turns: Turn[]): Connector[] {
  const round = neighbours(arms).flatMap(([from, to]) => cornerConnector(from, to, arms[0]!.kerb, turns) ?? [])
  return [...round, ...forkStrips(arms, turns)]
}

/** Metres. */
const CUT_FOR_GROUND = 8

/** Asks for room where a verge that one of the `replaced` roads takes round a corner would get no road of its own. */
export function requireCorners(arms: Arm[], turns: Turn[], replaced: Inner[]): void {
  for (const [from, to] of neighbours(arms)) {
    const hand = arms[0]!.kerb
    const carried = replaced.flatMap(({ road, arms: ends }) =>
      ENDS.filter((end) => ends[end] === from && ends[opposite(end)] === to).flatMap((end) =>
        lanesAt(road, end).map(({ links }) => links[end][0]?.id),
      ),
    )
    const { verge } = flank(from, hand)
    // A strip of ground is worth a short cut, and a pavement any.
    for (const [lanes, most] of [
      [verge, CUT_FOR_GROUND],
      [built(verge), undefined],
    ] as const) {
      const wanted = lanes.filter(({ id }) => carried.includes(id)).length
      const fits = (a: Arm, b: Arm): boolean =>
        (cornerConnector(a, b, hand, turns)?.lanes.filter((lane) => lane.from).length ?? 0) >= wanted
      if (fits(from, to)) break
      const noRoom = new NoRoom(from, to, fits)
      if (leastCut(noRoom, most)) throw noRoom
    }
  }
}

export function isCornerOf({ road, arms, passages }: Inner, { from, to, lanes }: Connector): boolean {
  const between = (arms.start === from && arms.end === to) || (arms.start === to && arms.end === from)
  if (passages.length || !between) return false
  // At a fork, a corner, a gore and a median may all join the same two arms.
  const own = ENDS.flatMap((end) => lanesAt(road, end).flatMap(({ links }) => stripOf(arms[end]!, links[end][0]?.id)))
  const wanted = lanes.flatMap((lane) => [...stripOf(from, lane.from?.id), ...stripOf(to, lane.to?.id)])
  return !own.length || own.some((strip) => wanted.includes(strip))
}

/** Whether a road already takes any of a corner's lanes round, as the kerbside turn does in many maps. */
export function carries({ road, arms }: Inner, { from, to, lanes }: Connector): boolean {
  return ENDS.some((end) => {
    const ids = lanes.map((lane) => (arms[end] === from ? lane.from?.id : arms[end] === to ? lane.to?.id : undefined))
    return lanesAt(road, end).some(({ links }) => links[end].some(({ id }) => ids.includes(id)))
  })
}

export function lanesAt(road: Road, end: End): Lane[] {
  const section = sectionAtEnd(road, end)
  return section ? lanesOf(section) : []
}

/** Names the run of lanes without traffic that this lane is part of, if it is. */
function stripOf(arm: Arm, id: number | undefined): string[] {
  const at = arm.lanes.findIndex((lane) => lane.id === id && !lane.drivable)
  return at < 0 ? [] : [`${arm.lanes.slice(0, at).filter(({ drivable }) => drivable).length} ${arm.end} ${arm.road}`]
}

/** Unlike deleting them as roads, this leaves every arm linked to the junction. */
export function removeInner(edit: Edit, roads: Inner[]): void {
  if (roads.length)
    removeRoads(
      edit,
      roads.map(({ road }) => road.id),
    )
}

/** Makes these the junction's movements, each a road of its own. Roads that it has are reused for the same purpose. */
export function writeJunction(edit: Edit, { junction, arms, inner }: Layout, turns: Turn[]): void {
  if (!turns.length) {
    const driven = arms.filter(({ lanes }) => lanes.some(({ drivable }) => drivable)).length > 1
    throw new Refusal(
      `No lane of these roads leads into another: ${driven ? 'they all arrive, or all leave' : 'fewer than two have a lane for vehicles'}.`,
    )
  }
  const spare = new Set(inner)
  const take = (test: (each: Inner) => boolean): string | undefined => {
    const found = [...spare].find(test)
    if (found) spare.delete(found)
    return found?.road.id
  }
  const exact = turns.map(({ from, to }) =>
    take(({ passages }) => passages.some((each) => each.from?.lane === from.lane && each.to?.lane === to.lane)),
  )
  const placed = turns.map((turn, i): Placed => {
    const alike = ({ arms, passages }: Inner): boolean =>
      passages.some(({ entry }) => arms[entry] === turn.from.arm && arms[opposite(entry)] === turn.to.arm)
    return [turnConnector(turn, arms, turns), exact[i] ?? take(alike)]
  })
  const verges = corners(arms, turns)
  requireCorners(
    arms,
    turns,
    inner.filter(({ passages }) => passages.length),
  )
  for (const corner of verges) placed.push([corner, take((each) => isCornerOf(each, corner))])
  writeConnectors(edit, junction.id, placed)
  // Footpaths and tracks that we have nothing in place of stay.
  const stays = (each: Inner): boolean =>
    !each.passages.length &&
    ENDS.every((end) => !each.arms[end] || arms.includes(each.arms[end])) &&
    !verges.some((corner) => carries(each, corner))
  removeInner(
    edit,
    [...spare].filter((each) => !stays(each)),
  )
  for (const each of [...spare].filter(stays)) refitRoad(edit, each)
}

export interface JunctionOptions {
  id?: string
  name?: string
  /** The kerb's radius. Without it, arms are cut back only where they leave no room. */
  radius?: number
  /** Chooses the movements. The arms are in the order of the ends. */
  turns?: (arms: Arm[]) => Turn[]
}

/** Returns the junction's id. */
export function buildJunction(edit: Edit, ends: RoadEnd[], { id, name, radius, turns }: JunctionOptions = {}): string {
  const junction = addJunction(edit, id, { name })
  attach(edit, junction, ends)
  cutBack(edit, ends, radius, turns)
  const given = armsOf(edit, ends)
  const arms = inTurn(given)
  const layout = { junction: edit.junction(junction), arms, inner: [], turns: [] }
  writeJunction(edit, layout, turns ? turns(given) : usualTurns(arms))
  return junction
}
