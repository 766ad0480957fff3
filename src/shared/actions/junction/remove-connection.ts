import { defineAction, index } from '../action'
import { findConnection } from './connections'
import { junctionId } from './parameters'

export const removeConnection = defineAction({
  name: 'remove-connection',
  help: 'Removes a connection from a junction. Its connecting road stays.',
  parameters: {
    junction: junctionId,
    index: index.describe('Which connection, counted from 0.'),
  },
  deletes: true,
  run(edit, { junction, index }) {
    edit.changeJunction(junction, (draft, found) => draft.remove(findConnection(found, index).node))
  },
})
