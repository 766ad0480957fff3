import { z } from 'zod'
import { defineAction } from '../action'
import type { LaneOfArm, Turn } from '../layout/arm'
import { commonLayout, type Layout } from '../layout/layout'
import { distinct, missingTurns, usualTurns } from '../layout/movements'
import { attach, layOutJunction } from './build'
import { junctionId, wantedRadius } from './parameters'
import { rebuildDirect } from './rebuild-direct'
import { refitJunction } from './refit'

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
    const read = (): Layout => commonLayout(edit, junction)
    const unlinked = read().arms.filter(({ model, end }) => !model.links[end] && model.junction === undefined)
    attach(edit, junction, unlinked)
    layOutJunction(edit, {
      read,
      turns: (layout) => (movements === 'keep' && layout.turns.length ? presentTurns(layout) : usualTurns(layout.arms)),
      kerb: radius,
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
    inner.some(({ paths }) => paths.some(({ from }) => from?.lane === each.lane))
  return [...distinct(turns), ...missingTurns(arms, turns, hadOne)]
}
