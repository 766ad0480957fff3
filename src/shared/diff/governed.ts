// A signal on a road whose sides became roads of their own stands on one of them, and the other needs a reference to it.
import { inForce } from '../geometry/cubic'
import { covers, numberOr } from '../model/lane-records'
import { drivesTowards, isDrivable, lanesOf } from '../model/lanes'
import { children } from '../xml/node'
import { offAxis } from './axis'
import type { Comparison } from './comparison'
import type { Item } from './item'
import type { Sides } from './pairing'
import { laneIdsAt, type LaneIds } from './validities'

/** The earlier ids of the traffic lanes that a signal governed, and that lie in a part with neither it nor a reference. */
export function lanesLeftOut({ before, after }: Sides<Item>, lanes: LaneIds[], comparison: Comparison): number[] {
  const { versions, roads } = comparison
  const match = roads.of(before.block, 'before')
  if (!match?.regrouped || match.whole !== 'before' || !before.node.name.startsWith('signal')) return []
  const [road, s] = [versions.before.road(before.block)!, numberOr(before.node, 's', 0)]
  const [validities, { orientation }] = [children(before.node, 'validity'), before.node.attrs]
  const reached = match.stretches.flatMap(({ after: { block } }) => {
    const names = children(versions.after.road(block)!.node, 'signals')
      .flatMap((holder) => holder.children)
      .some(({ attrs }) => attrs.id === after.node.attrs.id)
    return names ? laneIdsAt(lanes, 'after', block, offAxis(comparison.axisOf(block, 'after'), s)) : []
  })
  return lanesOf(inForce(road.sections, s)!)
    .filter((lane) => isDrivable(lane.type) && (!validities.length || validities.some((each) => covers(each, lane.id))))
    .filter(
      (lane) =>
        !['+', '-'].includes(orientation ?? '') ||
        drivesTowards(lane, road.rule, orientation === '+' ? 'end' : 'start'),
    )
    .flatMap(({ id }) => (reached.some((pair) => pair.before === id) ? [] : id))
}
