// The one way to make a junction's roads: link the arms, cut them back, choose the movements, and write a road for each.
import { ENDS, opposite, type RoadEnd } from '../../model/end'
import { meetsJunction } from '../../model/road'
import { Refusal } from '../../refusal'
import { writable } from '../../xml/escape'
import { element, type AttributeValues } from '../../xml/node'
import { removeRoads } from '../carry/delete'
import type { Edit } from '../edit'
import { inTurn, type Arm, type Turn } from '../layout/arm'
import { turnConnector } from '../layout/connector'
import { carries, corners, isCornerOf, requireCorners } from '../layout/corners'
import { armsOf, type ConnectingRoad, type Layout } from '../layout/layout'
import { usualTurns } from '../layout/movements'
import { withRoom } from '../layout/setbacks'
import { claimId } from '../references/references'
import { releasePartner, sameEnd, writeEnd } from '../references/write-links'
import { cutTo, makingRoom } from './make-room'
import { refitRoad } from './refit-road'
import { writeConnectors, type Placed } from './write-connectors'

export interface JunctionOptions {
  /** Without one, it gets the next free number. */
  id?: string
  name?: string
  /** The kerb's radius. Without it, arms are cut back only where they leave no room. */
  radius?: number
  /** Chooses the movements, in place of the usual ones. The arms are in the order of the ends. */
  turns?: (arms: Arm[]) => Turn[]
}

/** Makes a junction between road ends, with all its roads and links, and returns its id. */
export function buildJunction(edit: Edit, ends: RoadEnd[], { id, name, radius, turns }: JunctionOptions = {}): string {
  const junction = addJunction(edit, id, { name })
  attach(edit, junction, ends)
  layOutJunction(edit, {
    read: () => ({ junction: edit.junction(junction), arms: inTurn(armsOf(edit, ends)), inner: [], turns: [] }),
    turns: ({ arms }) => turns?.(ends.map((end) => arms.find((arm) => sameEnd(arm, end))!)) ?? usualTurns(arms),
    kerb: radius ?? 'least',
  })
  return junction
}

interface LayoutOptions {
  /** Reads the junction with the arms that it is to have. It is read again after each cut. */
  read(): Layout
  /** Chooses the movements. */
  turns(layout: Layout): Turn[]
  /** The radius of the kerb that arms are cut back for. Without it, they yield only to a road that would not fit. */
  kerb?: number | 'least'
}

/** Gives a junction a road for each movement and each corner, in place of the roads that it has. */
export function layOutJunction(edit: Edit, { read, turns, kerb }: LayoutOptions): void {
  const uncut = read()
  if (kerb !== undefined) {
    const turnsOf = (arms: Arm[]): Turn[] => turns({ ...uncut, arms: inTurn(arms), turns: carriedOver(uncut, arms) })
    cutTo(edit, withRoom(uncut.arms, kerb === 'least' ? undefined : kerb, turnsOf))
  }
  makingRoom(edit, uncut.junction.id, () => {
    const layout = read()
    writeJunction(edit, layout, turns(layout))
  })
}

/** A layout's movements between its arms as they will be, which are in the same order. */
function carriedOver({ arms, turns }: Layout, cut: Arm[]): Layout['turns'] {
  return turns.flatMap((turn) => {
    const [from, to] = [turn.from, turn.to].map(({ arm: old, lane: { id } }) => {
      const arm = cut[arms.indexOf(old)]!
      const lane = arm.lanes.find((each) => each.id === id)
      return lane && { arm, lane }
    })
    return from && to ? [{ ...turn, from, to }] : []
  })
}

/** Adds a junction with no connection yet, under the id asked for or a new one. */
export function addJunction(edit: Edit, id: string | undefined, { name = '', ...rest }: AttributeValues): string {
  const chosen = claimId(edit, 'junction', id)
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

/** Makes these the junction's movements, each a road of its own. Roads that it has are reused for the same purpose. */
function writeJunction(edit: Edit, { junction, arms, inner }: Layout, turns: Turn[]): void {
  if (!turns.length) {
    const several = arms.filter(({ lanes }) => lanes.some(({ drivable }) => drivable)).length > 1
    throw new Refusal(
      `No lane of these roads leads into another: ${several ? 'they all arrive, or all leave' : 'fewer than two have a lane for vehicles'}.`,
    )
  }
  const spare = new Set(inner)
  const take = (test: (each: ConnectingRoad) => boolean): string | undefined => {
    const found = [...spare].find(test)
    if (found) spare.delete(found)
    return found?.road.id
  }
  const exact = turns.map(({ from, to }) =>
    take(({ paths }) => paths.some((each) => each.from?.lane === from.lane && each.to?.lane === to.lane)),
  )
  const placed = turns.map((turn, i): Placed => {
    const alike = ({ arms, paths }: ConnectingRoad): boolean =>
      paths.some(({ entry }) => arms[entry] === turn.from.arm && arms[opposite(entry)] === turn.to.arm)
    return [turnConnector(turn, arms, turns), exact[i] ?? take(alike)]
  })
  const verges = corners(arms, turns)
  const driven = inner.filter(({ paths }) => paths.length)
  requireCorners(arms, turns, driven)
  for (const corner of verges) placed.push([corner, take((each) => isCornerOf(each, corner))])
  writeConnectors(edit, junction.id, placed)
  // A footway or a track stays, unless a corner now takes its lanes round or it led to an arm that has gone.
  const stays = (each: ConnectingRoad): boolean =>
    !each.paths.length &&
    ENDS.every((end) => !each.arms[end] || arms.includes(each.arms[end])) &&
    !verges.some((corner) => carries(each, corner))
  const gone = [...spare].filter((each) => !stays(each)).map(({ road }) => road.id)
  removeRoads(edit, gone)
  for (const each of [...spare].filter(stays)) refitRoad(edit, each)
}
