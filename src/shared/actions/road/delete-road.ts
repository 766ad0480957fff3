import { defineAction, id } from '../action'
import { deleteRoad } from './delete'

export const deleteRoadAction = defineAction({
  name: 'delete-road',
  help: 'Deletes a road with its connecting roads. Nothing refers to it afterwards.',
  parameters: { road: id },
  run: (edit, { road }) => deleteRoad(edit, road),
})
