import { z } from 'zod'
import { defineAction } from '../action'
import { buildJunction } from './build'
import { armEnds, newJunctionId, wantedRadius } from './parameters'

export const createJunction = defineAction({
  name: 'create-junction',
  help: 'Joins three or more road ends with connecting roads, corners and all links. Ends that are too close are cut back.',
  parameters: {
    id: newJunctionId,
    ends: armEnds.describe('The road ends that become its arms.'),
    name: z.string().optional().describe('A name for people to read.'),
    radius: wantedRadius,
  },
  run: (edit, { ends, ...options }) => void buildJunction(edit, ends, options),
})
