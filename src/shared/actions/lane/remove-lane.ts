import { z } from 'zod'
import { defineAction } from '../action'
import { findLane, laneRef } from './find-lane'
import { rearrange } from './renumber'
import { takeLane, wholeLane } from './rows'

export const removeLane = defineAction({
  name: 'remove-lane',
  help: 'Removes a lane, as far along its road as it is linked. Lanes outside it move inward, and are renumbered wherever they are named. Arrows and other paint on that lane alone go with it, and a signal for that lane alone stays and governs none.',
  parameters: { ...laneRef, only: z.boolean().optional().describe('Whether to remove it from that section alone.') },
  deletes: true,
  run(edit, { road: id, section, lane, only }) {
    rearrange(edit, id, (rows, road) => {
      for (const [row, each] of wholeLane(rows, findLane(road, section, lane), only)) takeLane(row, each)
    })
  },
})
