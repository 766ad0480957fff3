import { z } from 'zod'
import { inForce } from '../../geometry/cubic'
import { drivesTowards, laneById } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { children } from '../../xml/node'
import { defineAction, laneId } from '../action'
import { numberOf, put, setChildren } from '../road/tree'
import { itemRef, reworkItem } from './find-item'
import { roadAt, validity } from './placing'

export const setValidity = defineAction({
  name: 'set-validity',
  help: 'Sets the lanes that a signal or an object applies to.',
  parameters: {
    ...itemRef,
    lanes: z.array(laneId).describe('Their ids where it stands. With none, it applies to all that it faces.'),
  },
  movesNothing: true,
  run(edit, { lanes, ...given }) {
    reworkItem(edit, given, (node, { id }) => {
      const s = numberOf(node, 's') || 0
      const { sections, rule } = roadAt(edit, id, s)
      const { orientation } = node.attrs
      const runs: number[][] = []
      for (const each of [...new Set(lanes)].sort((a, b) => a - b)) {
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
        if (runs.at(-1)?.at(-1) === each - 1) runs.at(-1)!.push(each)
        else runs.push([each])
      }
      const old = children(node, 'validity')
      setChildren(
        node,
        'validity',
        runs.map(validity).map((each, i) => (old[i] ? put(old[i], each.attrs) : each)),
      )
    })
  },
})
