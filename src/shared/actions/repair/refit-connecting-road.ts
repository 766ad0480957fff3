import { z } from 'zod'
import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { soundRoad } from '../tree'
import { meetArms } from './meet-arms'

export const refitConnectingRoad = defineAction({
  name: 'refit-connecting-road',
  help: 'Makes a connecting road meet the lanes that it is linked to, in plan, height and width, and keeps its shape where it can. Arms that overlap give way until it has room. Its marks and signals stay.',
  parameters: {
    road: id.describe('The id of the connecting road.'),
    share: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe('Where the arms overlap: the part of that by which the one at its start gives way. Half, if it can.'),
  },
  run(edit, { road, share }) {
    if (soundRoad(edit, road).junction === undefined) throw new Refusal(`Road ${road} lies in no junction.`)
    if (!meetArms(edit, road, share))
      throw new Refusal(`Road ${road} is linked to no arm of its junction. Link it first.`)
  },
})
