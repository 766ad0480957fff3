import { z } from 'zod'
import { endPose } from '../../geometry/reference-line'
import { defineAction, id } from '../action'
import { replaceSegments, segmentAt, startingAt } from './plan'

export const chainSegments = defineAction({
  name: 'chain-segments',
  help: 'Moves the segment at `index` to where the one before it ends, in line with it. Later segments keep their shape and follow.',
  parameters: {
    road: id.describe("The road's id."),
    index: z.int().positive().describe("The segment's place in the plan view, from 0."),
  },
  run(edit, { road: roadId, index }) {
    const road = edit.road(roadId)
    const moved = startingAt(segmentAt(road, index), endPose(segmentAt(road, index - 1)))
    replaceSegments(edit, road, index, 1, [moved], false)
  },
})
