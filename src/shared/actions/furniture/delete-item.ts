import { defineAction } from '../action'
import { forgetOwned } from '../carry/delete'
import { findItem, itemRef } from './find-item'

export const deleteItem = defineAction({
  name: 'delete-item',
  help: 'Deletes a signal or an object. Nothing refers to it afterwards, and a controller that is left empty goes too.',
  parameters: itemRef,
  movesNothing: true,
  deletes: true,
  run(edit, given) {
    const { block, node } = findItem(edit, given)
    edit.changeBlock(block, (draft) => draft.remove(node))
    forgetOwned(edit, [node])
  },
})
