// A roundabout has other roads than the junction that it replaces, and each serves several of the old movements.
import { readLaneSpeeds, readRoadSpeeds, type SpeedLimit } from '../../model/lane-records'
import { isDrivable, lanesOf } from '../../model/lanes'
import { child, detached, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { arriving, leaving, type LaneOfArm } from '../layout/arm'
import { layoutOf, type Layout } from '../layout/layout'
import { ENDLESS } from '../records/records'
import { sameEnd } from '../references/write-links'
import { reworkRoad, saying, setChildren } from '../tree'
import { inSurface, recordsOf, surfacesOf, typeOf, type OldLane } from './inherit'

const NOT_SPEED = ENDLESS.filter((name) => name !== 'speed')

/**
 * Gives each road of a roundabout the lowest speed limit of the movements that it serves, and the access rules, materials
 * and CRG surfaces that they all had. An entry also gets the surfaces that only some had.
 */
export function inheritRecords(edit: Edit, old: Layout, junctions: string[], ring: string[]): void {
  for (const id of ring) inherit(edit, id, old, old.turns, false)
  for (const { road, from, to } of junctions.flatMap((id) => layoutOf(edit, id).turns)) {
    const entering = old.turns.filter((turn) => sameLane(turn.from, from, arriving))
    const exiting = old.turns.filter((turn) => sameLane(turn.to, to, leaving))
    inherit(edit, road, old, [entering, exiting].find(({ length }) => length) ?? old.turns, entering.length > 0)
  }
}

/** Lanes are counted from the kerb, since their ids may be others where the arm has been cut back to. */
function sameLane(a: LaneOfArm, b: LaneOfArm, lanesOf: typeof arriving): boolean {
  const place = ({ arm, lane }: LaneOfArm): number => lanesOf(arm).reverse().indexOf(lane)
  return sameEnd(a.arm, b.arm) && place(a) === place(b)
}

function inherit(edit: Edit, id: string, old: Layout, turns: Layout['turns'], isEntry: boolean): void {
  const served = turns.map((turn): OldLane => ({
    ...turn,
    road: old.inner.find(({ road }) => road.id === turn.road)!.road,
  }))
  const slowestFirst = (limitsOf: (lane: OldLane) => SpeedLimit[]): OldLane[] => {
    const lowest = (lane: OldLane): number =>
      Math.min(Number.MAX_VALUE, ...limitsOf(lane).flatMap(({ max }) => max ?? []))
    return served.toSorted((a, b) => lowest(a) - lowest(b))
  }
  reworkRoad(edit, id, ({ node, length, sections }) => {
    const types = slowestFirst(({ road }) => readRoadSpeeds(road.node)).flatMap(typeOf)
    const surfaces = served.map((lane) => surfacesOf(lane, length))
    if (types[0]) setChildren(node, 'type', [types[0]])
    node.children.push(...inSurface(isEntry ? unique(surfaces.flat()) : shared(surfaces)))
    const speeds = slowestFirst(({ lanes }) => lanes.flatMap(readLaneSpeeds)).map((lane) =>
      recordsOf(lane, ['speed'], length),
    )
    const rules = shared(served.map((lane) => recordsOf(lane, NOT_SPEED, length)))
    const limits = speeds.find((each) => each.length)
    for (const lane of lanesOf(sections[0]!).filter(({ type }) => isDrivable(type))) {
      // A limit from the arms would hide that of the old road's type.
      if (limits || child(types[0], 'speed')) setChildren(lane.node, 'speed', (limits ?? []).map(detached))
      lane.node.children.push(...rules.map(detached))
    }
  })
}

/** What a record says, wherever it starts and ends. */
const meaning = (node: XmlNode): string => saying(node, 'sOffset', 'sStart', 'sEnd')

const unique = (nodes: XmlNode[]): XmlNode[] => [...new Map(nodes.map((node) => [meaning(node), node])).values()]

/** Those of the first list that every list has. */
function shared(lists: XmlNode[][]): XmlNode[] {
  return (lists[0] ?? []).filter((node) =>
    lists.every((list) => list.some((other) => meaning(other) === meaning(node))),
  )
}
