import { z } from 'zod'
import { defineAction } from '../action'
import type { Arm } from './arm'
import { commonLayout, cutTo, writeJunction } from './build'
import type { Layout } from './layout'
import { makingRoom } from './make-room'
import { distinct, usualTurns, type Turn } from './movements'
import { junctionId, wantedRadius } from './parameters'
import { withRoom } from './setbacks'

export const rebuildJunction = defineAction({
  name: 'rebuild-junction',
  help: 'Builds a junction anew from its arms, with the movements that it has or the usual ones. Arms are cut back to make room.',
  parameters: {
    junction: junctionId,
    movements: z
      .enum(['keep', 'usual'])
      .default('keep')
      .describe('Whether its movements stay, or the usual ones replace them.'),
    radius: wantedRadius,
  },
  run(edit, { junction, movements, radius }) {
    const turnsOf = ({ arms, turns }: Layout): Turn[] =>
      movements === 'keep' && turns.length ? distinct(turns) : usualTurns(arms)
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
