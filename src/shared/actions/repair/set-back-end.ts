import { z } from 'zod'
import { defineAction, end } from '../action'
import { road } from '../parameters'
import { giveWay } from './give-way'
import { bringAlong } from './meet-arms'

export const setBackEnd = defineAction({
  name: 'set-back-end',
  help: "Cuts a road's end back, or pushes the road back if it is too short for that. Its links stay, and the roads that are linked to it come along.",
  parameters: {
    road,
    end: end.describe('The end that gives way.'),
    metres: z.number().positive().describe('How far.'),
  },
  run: (edit, { metres, ...own }) => bringAlong(edit, giveWay(edit, own, metres)),
})
