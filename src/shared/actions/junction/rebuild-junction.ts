import { z } from 'zod'
import { defineAction } from '../action'
import type { Arm } from './arm'
import { commonLayout, cutTo, writeJunction } from './build'
import { turnCourse } from './connector'
import type { Layout } from './layout'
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
    const before = commonLayout(edit, junction)
    const wanted = turnsOf(before)
    if (radius !== undefined || !wanted.every(turnCourse)) {
      const choose = (arms: Arm[]): Turn[] => carriedOver(wanted, before.arms, arms)
      cutTo(edit, withRoom(before.arms, radius ?? 'turns only', choose))
    }
    const layout = commonLayout(edit, junction)
    writeJunction(edit, layout, turnsOf(layout))
  },
})

/** The same movements between the arms as they will be. */
export function carriedOver(turns: Turn[], before: Arm[], after: Arm[]): Turn[] {
  return turns.flatMap((turn) => {
    const [from, to] = [turn.from, turn.to].map(({ arm: old, lane: { id } }) => {
      const arm = after[before.indexOf(old)]!
      const lane = arm.lanes.find((each) => each.id === id)
      return lane && { arm, lane }
    })
    return from && to ? [{ from, to }] : []
  })
}
