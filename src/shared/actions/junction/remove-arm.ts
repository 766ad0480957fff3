import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { writeEnd } from '../references/write-links'
import { commonLayout, writeJunction } from './build'
import { findArms } from './change-turns'
import { distinct, missingTurns } from '../layout/movements'
import { armEnd, junctionId } from './parameters'

export const removeArm = defineAction({
  name: 'remove-arm',
  help: 'Frees a road from a junction, and closes the kerb behind it. The road stays.',
  parameters: {
    junction: junctionId,
    road: id.describe('The id of the arm.'),
    end: armEnd,
  },
  run(edit, { junction, ...ref }) {
    const layout = commonLayout(edit, junction)
    const [arm, other] = findArms(layout, ref)
    if (other) throw new Refusal(`Both ends of road ${ref.road} meet the junction. Say which "end" is meant.`)
    const arms = layout.arms.filter((each) => each !== arm)
    if (arms.length < 2) throw new Refusal(`Junction ${junction} would have one arm left. Delete the junction instead.`)
    const kept = distinct(layout.turns.filter(({ from, to }) => from.arm !== arm && to.arm !== arm))
    // A lane that led only to that arm needs somewhere else to go.
    const stranded = missingTurns(arms, kept, ({ lane }) =>
      layout.turns.some(({ from, to }) => from.lane === lane || to.lane === lane),
    )
    writeEnd(edit, arm!, undefined)
    writeJunction(edit, { ...layout, arms }, [...kept, ...stranded])
  },
})
