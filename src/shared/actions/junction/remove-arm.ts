import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import type { LaneOfArm } from '../layout/arm'
import { commonLayout } from '../layout/layout'
import { distinct, missingTurns } from '../layout/movements'
import { sameEnd, writeEnd } from '../references/write-links'
import { layOutJunction } from './build'
import { findArms } from './change-turns'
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
    if (layout.arms.length < 3)
      throw new Refusal(`Junction ${junction} would have one arm left. Delete the junction instead.`)
    writeEnd(edit, arm!, undefined)
    layOutJunction(edit, {
      read() {
        // Its connecting roads still name it.
        const present = commonLayout(edit, junction)
        return {
          ...present,
          arms: layout.arms.flatMap((old) => (old === arm ? [] : present.arms.filter((each) => sameEnd(each, old)))),
        }
      },
      turns({ arms, turns }) {
        const kept = distinct(turns.filter(({ from, to }) => arms.includes(from.arm) && arms.includes(to.arm)))
        // A lane that led only to that arm needs somewhere else to go.
        const hadOne = ({ lane }: LaneOfArm): boolean =>
          turns.some(({ from, to }) => from.lane === lane || to.lane === lane)
        return [...kept, ...missingTurns(arms, kept, hadOne)]
      },
    })
  },
})
