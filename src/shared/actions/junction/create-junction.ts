import { z } from 'zod'
import { defineAction, id } from '../action'
import { buildJunction } from './build'
import { armEnds, kerbRadius } from './parameters'

export const createJunction = defineAction({
  name: 'create-junction',
  help: 'Joins three or more road ends with connecting roads, corners and all links. Ends that are too close are cut back.',
  parameters: { id: id.optional(), ends: armEnds, name: z.string().optional(), radius: kerbRadius.optional() },
  run: (edit, { ends, ...options }) => void buildJunction(edit, ends, options),
})
