// Where a virtual or a crossing junction lies on the uncut roads that run through it.
import { referencePose } from '../../../geometry/reference-line'
import { groupedBy } from '../../../lists'
import { ENDS, type End, type RoadEnd } from '../../../model/end'
import type { Junction } from '../../../model/junction'
import { drivesTowards, isDrivable } from '../../../model/lanes'
import { junctionOf, roadOf, roadsIn } from '../../../model/lookup'
import { sAt, type Road } from '../../../model/road'
import { linkedPairs, linkedPlace, placeOn } from '../../../network/beyond'
import { mentioning } from '../../../network/mentions'
import { Refusal } from '../../../refusal'
import { children } from '../../../xml/node'
import type { Edit } from '../../edit'
import { numberOf, soundRoad } from '../../tree'
import { idsOf, type Pairs } from './connecting-roads'

/** A road's end that joins a main road part of the way along. */
export interface Branch extends RoadEnd {
  main: string
  s: number
  /** What it would meet, were the main road cut at s: the `end` of the part before, or the `start` of that after. */
  meets: End
  /** Its own lanes, and those of the main road's section that holds from s. */
  pairs: Pairs
}

export interface Stretch {
  road: string
  from: number
  to: number
}

/** Metres. Stretches closer than this leave no room for a road between them. */
const APART = 0.1

/** The roads that lie in a junction or that its connections lead into. */
export function roadsOfJunction(edit: Edit, { id, connections }: Junction): Road[] {
  const inside = mentioning(edit.doc, [id]).flatMap((block) => (roadOf(block)?.junction === id ? block.id! : []))
  const named = connections.flatMap(({ road }) => (road !== undefined && edit.has('road', road) ? road : []))
  return [...new Set([...inside, ...named])].map((each) => edit.road(each))
}

export function branchesOf(edit: Edit, junction: Junction): Branch[] {
  const roads = roadsIn(edit.doc)
  return roadsOfJunction(edit, junction).flatMap((road) =>
    ENDS.flatMap((end): Branch[] => {
      const there = linkedPlace(roads, road, end)
      if (!there || there.end) return []
      const [main, { s }] = [soundRoad(edit, there.road.id), there]
      const pairs = linkedPairs(roads, placeOn(soundRoad(edit, road.id), end)!, there, junction)
      const ways = pairs
        .filter((pair) =>
          [pair.here, pair.there].every(({ type, direction }) => isDrivable(type) && direction !== 'both'),
        )
        .map((pair) => drivesTowards(pair.here, road.rule, end) !== drivesTowards(pair.there, main.rule, 'end'))
      if (new Set(ways).size > 1)
        throw new Refusal(
          `Road ${road.id} meets road ${main.id} side on, so junction ${junction.id} has no turns that could be its connecting roads.`,
        )
      const turn = referencePose(road, sAt(road, end)).hdg - referencePose(main, s).hdg
      const leadsAlongS = ways[0] ?? Math.cos(turn) > 0 === (end === 'start')
      return [{ road: road.id, end, main: main.id, s, meets: leadsAlongS ? 'end' : 'start', pairs: idsOf(pairs) }]
    }),
  )
}

/** One for each road, which takes in all that the junctions state and all their branches. */
export function stretchesOf(edit: Edit, junctions: Junction[]): Stretch[] {
  const stations = junctions.flatMap((junction) => [
    ...[junction.node, ...children(junction.node, 'roadSection')].flatMap((node) =>
      ['sStart', 'sEnd'].map((name) => ({ road: node.attrs.mainRoad ?? node.attrs.roadId, s: numberOf(node, name) })),
    ),
    ...roadsOfJunction(edit, junction).flatMap(({ links }) =>
      ENDS.map((end) => ({ road: links[end]?.elementId, s: links[end]?.elementS ?? NaN })),
    ),
  ])
  const known = stations.filter(({ road, s }) => road !== undefined && !Number.isNaN(s))
  return Array.from(
    groupedBy(known, ({ road }) => road!),
    ([road, own]) => ({ road, from: Math.min(...own.map(({ s }) => s)), to: Math.max(...own.map(({ s }) => s)) }),
  )
}

/** A junction, and then the others that share a stretch of road with it or with one of those. */
export function withOverlapping(edit: Edit, id: string): Junction[] {
  const found = new Map([[id, edit.junction(id)]])
  for (const junction of found.values()) {
    for (const { road, from, to } of stretchesOf(edit, [junction])) {
      const overlaps = (other: Stretch): boolean =>
        other.road === road && other.from < to + APART && other.to > from - APART
      for (const block of mentioning(edit.doc, [road])) {
        const other =
          block.name === 'junction' ? junctionOf(block) : roadsIn(edit.doc).junction(roadOf(block)?.junction)
        if (!other || found.has(other.id) || other.type === 'default' || other.type === 'direct') continue
        if (stretchesOf(edit, [other]).some(overlaps)) found.set(other.id, other)
      }
    }
  }
  return [...found.values()]
}
