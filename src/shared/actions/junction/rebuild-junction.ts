import { z } from 'zod'
import { defineAction } from '../action'
import type { Arm, LaneOfArm, Turn } from '../layout/arm'
import { attach, commonLayout, cutTo, writeJunction } from './build'
import type { Layout } from '../layout/layout'
import { makingRoom } from './make-room'
import { distinct, missingTurns, usualTurns } from '../layout/movements'
import { junctionId, wantedRadius } from './parameters'
import { rebuildDirect } from './rebuild-direct'
import { refitJunction } from './refit'
import { withRoom } from '../layout/setbacks'

export const rebuildJunction = defineAction({
  name: 'rebuild-junction',
  help: 'Builds a junction anew from its arms, with the movements that it has or the usual ones. Arms are cut back to make room. A direct junction gets its lane links anew.',
  parameters: {
    junction: junctionId,
    movements: z
      .enum(['keep', 'usual'])
      .default('keep')
      .describe('Whether its movements stay, or the usual ones replace them.'),
    radius: wantedRadius,
  },
  run(edit, { junction, movements, radius }) {
    const { type } = edit.junction(junction)
    if (type === 'direct' && radius === undefined) return rebuildDirect(edit, junction, movements === 'keep')
    if (type === 'virtual' && radius === undefined) return refitJunction(edit, junction)
    const turnsOf = (layout: Layout): Turn[] =>
      movements === 'keep' && layout.turns.length ? presentTurns(layout) : usualTurns(layout.arms)
    attach(
      edit,
      junction,
      commonLayout(edit, junction).arms.filter(({ model, end }) => !model.links[end] && model.junction === undefined),
    )
    if (radius !== undefined) {
      const before = commonLayout(edit, junction)
      cutTo(
        edit,
        withRoom(before.arms, radius, (arms) => carriedOver(turnsOf(before), before.arms, arms)),
      )
    }
    makingRoom(edit, junction, () => {
      const layout = commonLayout(edit, junction)
      writeJunction(edit, layout, turnsOf(layout))
    })
  },
})

/** Its movements, and one for each lane whose way through it is broken. */
function presentTurns({ junction, arms, inner, turns }: Layout): Turn[] {
  const isConnected = ({ arm, lane }: LaneOfArm): boolean =>
    junction.connections.some(
      ({ incomingRoad, laneLinks }) => incomingRoad === arm.road && laneLinks.some(({ from }) => from === lane.id),
    )
  const hadOne = (each: LaneOfArm): boolean =>
    (each.lane.arrives && isConnected(each)) ||
    inner.some(({ passages }) => passages.some(({ from }) => from?.lane === each.lane))
  return [...distinct(turns), ...missingTurns(arms, turns, hadOne)]
}

/** The same movements between the arms as they will be. */
function carriedOver(turns: Turn[], before: Arm[], after: Arm[]): Turn[] {
  return turns.flatMap((turn) => {
    const [from, to] = [turn.from, turn.to].map(({ arm: old, lane: { id } }) => {
      const arm = after[before.indexOf(old)]!
      const lane = arm.lanes.find((each) => each.id === id)
      return lane && { arm, lane }
    })
    return from && to ? [{ from, to }] : []
  })
}
