import { defineAction, id, index } from '../action'
import { findConnection } from './connections'

export const removeConnection = defineAction({
  name: 'remove-connection',
  help: 'Removes a connection from a junction. Its connecting road stays.',
  parameters: { junction: id, index },
  run(edit, { junction, index }) {
    edit.changeJunction(junction, (draft, found) => draft.remove(findConnection(found, index).node))
  },
})
