import { defineAction, id } from '../action'
import { forget } from '../carry/delete'

export const deleteController = defineAction({
  name: 'delete-controller',
  help: 'Deletes a controller. Its signals stay, and no junction refers to it afterwards.',
  parameters: { id: id.describe("The controller's id.") },
  movesNothing: true,
  run(edit, { id }) {
    edit.remove(edit.block({ element: 'controller', id }))
    forget(edit, 'controller', [id])
  },
})
