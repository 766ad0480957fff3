import { z } from 'zod'
import { Refusal } from '../../refusal'
import { defineAction, laneId, roadEnd } from '../action'
import { addTurns, findArms } from '../junction/change-turns'
import { junctionId } from '../junction/parameters'
import type { LaneOfArm } from '../layout/arm'
import { turnCourse } from '../layout/connector'
import { commonLayout } from '../layout/layout'
import { missingTurns } from '../layout/movements'

export const addMissingMovements = defineAction({
  name: 'add-missing-movements',
  help: 'Gives a movement to each arriving lane that leads nowhere, and to each leaving lane that nothing feeds.',
  parameters: {
    junction: junctionId,
    arm: roadEnd.optional().describe('The one arm to see to. By default, all.'),
    lanes: z.array(laneId).optional().describe('The ids of the lanes to see to. By default, all.'),
  },
  run(edit, { junction, arm: only, lanes }) {
    const layout = commonLayout(edit, junction)
    const arms = only ? findArms(layout, only) : layout.arms
    const wanted = ({ arm, lane }: LaneOfArm): boolean => arms.includes(arm) && (!lanes || lanes.includes(lane.id))
    const roomy = missingTurns(layout.arms, layout.turns, wanted, (turn) => !!turnCourse(turn))
    const turns = roomy.length ? roomy : missingTurns(layout.arms, layout.turns, wanted)
    if (!turns.length) throw new Refusal(`Junction ${junction} lacks no movement that could be added.`)
    addTurns(edit, layout, turns)
  },
})
