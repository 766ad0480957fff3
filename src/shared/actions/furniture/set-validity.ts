import { z } from 'zod'
import { inForce } from '../../geometry/cubic'
import { drivesTowards, laneById } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction, laneId } from '../action'
import { facedLanes, writeValidity } from '../carry/validity'
import { numberOf } from '../tree'
import { itemRef, reworkItem } from './find-item'
import { roadAt } from './placing'

export const setValidity = defineAction({
  name: 'set-validity',
  help: 'Sets the lanes that a signal or an object applies to.',
  parameters: {
    ...itemRef,
    lanes: z
      .array(laneId)
      .describe('Their ids where it stands. With none, it applies to all that it faces, which a signal then states.'),
  },
  movesNothing: true,
  run(edit, { lanes, ...given }) {
    reworkItem(edit, given, (node, { id }) => {
      const s = numberOf(node, 's') || 0
      const road = roadAt(edit, id, s)
      const { sections, rule } = road
      const { orientation } = node.attrs
      for (const each of lanes) {
        const lane = laneById(inForce(sections, s)!, each)
        if (!lane) throw new Refusal(`Road ${id} has no lane ${each} at s=${s}.`)
        if (
          each &&
          (orientation === '+' || orientation === '-') &&
          !drivesTowards(lane, rule, orientation === '+' ? 'end' : 'start')
        )
          throw new Refusal(
            `${node.name} ${given.id} faces away from the traffic of lane ${each}. Change its orientation first.`,
          )
      }
      writeValidity(node, lanes.length || node.name !== 'signal' ? lanes : facedLanes(node, road))
    })
  },
})
