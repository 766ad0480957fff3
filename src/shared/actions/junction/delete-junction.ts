import { defineAction } from '../action'
import { deleteJunctions } from '../carry/delete'
import { junctionId } from './parameters'

export const deleteJunction = defineAction({
  name: 'delete-junction',
  help: 'Deletes a junction with its connecting roads. Its arms stay, with free ends.',
  parameters: { junction: junctionId },
  movesNothing: true,
  run: (edit, { junction }) => deleteJunctions(edit, [junction]),
})
