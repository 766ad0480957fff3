// What the repairs of a joint between two roads share: which end yields, and to what.
import type { z } from 'zod'
import { opposite, type RoadEnd } from '../../model/end'
import { isDrivable, lanesOf } from '../../model/lanes'
import { sectionAtEnd } from '../../model/road'
import { pairLanes } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { end, id, roadEnd } from '../action'
import type { Edit } from '../edit'
import type { Pair } from '../lane/match-lanes'
import { armAt } from '../layout/arm'
import { gateAt, type Gate } from '../layout/course'
import { edgesAt } from '../layout/joints'
import { linkedEnd, sameEnd } from '../references/write-links'
import { soundRoad } from '../tree'

export const misfitParameters = {
  road: id.describe('The id of the road that is changed.'),
  end: end.describe('The end of it that is brought to the other road.'),
  to: roadEnd.optional().describe('The road end that stays as it is. By default, the one that this end is linked to.'),
}

export interface Misfit {
  own: RoadEnd
  other: RoadEnd
  /** The other road's lane first. Lanes with traffic lead, from the centre outward. */
  pairs: Pair[]
}

export function findMisfit(edit: Edit, { to, ...own }: z.infer<z.ZodObject<typeof misfitParameters>>): Misfit {
  const road = soundRoad(edit, own.road)
  const other = to ?? linkedEnd(edit, own)
  if (!other || sameEnd(other, own))
    throw new Refusal(`The ${own.end} of road ${own.road} is linked to no other road end. Name one with "to".`)
  const partner = soundRoad(edit, other.road)
  const [ours, theirs] = [lanesOf(sectionAtEnd(road, own.end)!), lanesOf(sectionAtEnd(partner, other.end)!)]
  const [names, isNamed] = [sameEnd(linkedEnd(edit, own), other), sameEnd(linkedEnd(edit, other), own)]
  const stated = ours
    .toSorted((a, b) => Number(isDrivable(b.type)) - Number(isDrivable(a.type)) || Math.abs(a.id) - Math.abs(b.id))
    .flatMap((b) =>
      theirs
        .filter(
          (a) =>
            (names && b.links[own.end].some((link) => link.id === a.id)) ||
            (isNamed && a.links[other.end].some((link) => link.id === b.id)),
        )
        .map((a): Pair => [a.id, b.id]),
    )
  return { own, other, pairs: stated.length ? stated : pairLanes(partner, other.end, road, own.end) }
}

/** Where the yielding road's reference line must be for its lanes to meet the other's, if any are paired. */
export function laneGate(edit: Edit, { own, other, pairs }: Misfit): Gate | undefined {
  const [arm, edges] = [armAt(edit.road(other.road), other.end), edgesAt(edit.road(own.road), own.end)]
  for (const [a, b] of pairs) {
    const [theirs, ours] = [arm.lanes.find((lane) => lane.id === a), edges.find(({ lane }) => lane.id === b)]
    if (theirs && ours) return gateAt(theirs, own.end, b < 0 ? 'left' : 'right', ours.inner)
  }
  return undefined
}

/** 1 where s runs the same way on both roads, else -1. */
export function senseOf({ own, other }: Misfit): number {
  return other.end === opposite(own.end) ? 1 : -1
}
