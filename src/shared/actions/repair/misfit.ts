// What the repairs of a gap or step between two roads share: which end yields, and to what.
import type { z } from 'zod'
import { opposite, type RoadEnd } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { roadsIn } from '../../model/lookup'
import { linkedPairs, placeOn, type StatedPair } from '../../network/beyond'
import { pairLanes, type IdPair } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { end, id, roadEnd } from '../action'
import type { Edit } from '../edit'
import { armAt } from '../layout/arm'
import { gateAt, type Gate } from '../layout/course'
import { edgesAt } from '../layout/fit'
import { MAX_LANES } from '../records/cross-section'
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
  pairs: IdPair[]
}

export function findMisfit(edit: Edit, { to, ...own }: z.infer<z.ZodObject<typeof misfitParameters>>): Misfit {
  const road = soundRoad(edit, own.road)
  const other = to ?? linkedEnd(edit, own)
  if (!other || sameEnd(other, own))
    throw new Refusal(`The ${own.end} of road ${own.road} is linked to no other road end. Name one with "to".`)
  const partner = soundRoad(edit, other.road)
  const rank = ({ here }: StatedPair): number => Math.abs(here.id) + (isDrivable(here.type) ? 0 : MAX_LANES)
  const stated = linkedPairs(roadsIn(edit.doc), placeOn(road, own.end)!, placeOn(partner, other.end)!)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ here, there }): IdPair => [there.id, here.id])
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
