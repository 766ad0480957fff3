import { defineAction, roadEnd } from '../action'
import { releasePartner, writeEnd } from '../references/write-links'

export const unlinkRoad = defineAction({
  name: 'unlink-road',
  help: 'Clears the road link and the lane links at one end of a road, and those that point back at it.',
  parameters: roadEnd.shape,
  run(edit, from) {
    releasePartner(edit, from)
    writeEnd(edit, from, undefined)
  },
})
