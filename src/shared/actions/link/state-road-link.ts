import { z } from 'zod'
import { defineAction, id, roadEnd } from '../action'
import { writeRoadLink } from '../references/write-links'

export const stateRoadLink = defineAction({
  name: 'state-road-link',
  help: 'Sets what one end of a road names, a road end or a junction, and changes neither the other side nor any lane.',
  parameters: {
    ...roadEnd.shape,
    to: z
      .union([roadEnd, z.strictObject({ junction: id.describe("The junction's id.") })])
      .describe('What that end names.'),
  },
  run(edit, { road, end, to }) {
    edit.changeRoad(road, (draft, found) => writeRoadLink(draft, found, end, to))
  },
})
