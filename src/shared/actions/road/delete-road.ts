import { z } from 'zod'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import { defineAction } from '../action'
import { deleteRoads } from '../carry/delete'
import { selected, selection } from '../parameters'
import { mendDeadEnds } from './dead-ends'

export const deleteRoad = defineAction({
  name: 'delete-road',
  help: 'Deletes roads with their connecting roads. Nothing refers to them afterwards.',
  parameters: {
    ...selection,
    follow: z
      .boolean()
      .optional()
      .describe(
        'Whether a lane that led only to these roads gets another way on. A junction that has none to give goes.',
      ),
  },
  movesNothing: true,
  run(edit, { follow, ...given }) {
    const [ids, before] = [selected(edit, given), edit.doc]
    const junctions = ids.flatMap((id) => ENDS.flatMap((end) => linkedJunction(edit.road(id).links[end]) ?? []))
    deleteRoads(edit, ids)
    if (follow) mendDeadEnds(edit, before, junctions)
  },
})
