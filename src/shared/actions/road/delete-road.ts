import { defineAction } from '../action'
import { deleteRoads } from './delete'
import { selected, selection } from './parameters'

export const deleteRoadAction = defineAction({
  name: 'delete-road',
  help: 'Deletes roads with their connecting roads. Nothing refers to them afterwards.',
  parameters: selection,
  movesNothing: true,
  run: (edit, given) => deleteRoads(edit, selected(edit, given)),
})
