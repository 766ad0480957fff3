import { defineAction } from '../action'
import { writeBounds } from '../header-bounds'

export const updateBounds = defineAction({
  name: 'update-bounds',
  help: "Sets the header's north, south, east and west to the box around all lanes.",
  parameters: {},
  movesNothing: true,
  run: writeBounds,
})
