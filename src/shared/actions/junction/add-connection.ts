import { Refusal } from '../../refusal'
import { defineAction, end, id } from '../action'
import { addMovement, completeMovement, laneLinks } from './connections'

export const addConnection = defineAction({
  name: 'add-connection',
  help: 'Adds a connection to a junction. What is left out follows from the connecting (or, if direct, linked) road.',
  parameters: {
    junction: id,
    connectingRoad: id,
    incomingRoad: id.optional(),
    contactPoint: end.optional(),
    laneLinks: laneLinks.optional(),
  },
  run(edit, { junction: junctionId, ...given }) {
    edit.changeJunction(junctionId, (draft, junction) => {
      const movement = completeMovement(edit, junction, given)
      const twin = junction.connections.find(
        (each) =>
          each.road === movement.connectingRoad &&
          each.incomingRoad === movement.incomingRoad &&
          each.contactPoint === movement.contactPoint,
      )
      if (twin)
        throw new Refusal(`Connection ${twin.id} already leads from road ${twin.incomingRoad} into road ${twin.road}.`)
      addMovement(draft, junction, movement)
    })
  },
})
