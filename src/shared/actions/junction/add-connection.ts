import { Refusal } from '../../refusal'
import { defineAction, end, id } from '../action'
import { completeConnection, laneLinks, writeConnection } from './connections'
import { junctionId } from './parameters'

export const addConnection = defineAction({
  name: 'add-connection',
  help: 'Adds a connection to a junction. What is left out follows from the connecting (or, if direct, linked) road.',
  parameters: {
    junction: junctionId,
    connectingRoad: id.describe('The id of the connecting road or, in a direct junction, the linked one.'),
    incomingRoad: id.optional().describe('The id of the road that traffic comes from.'),
    contactPoint: end.optional().describe('The end of the connecting road at which it enters.'),
    laneLinks: laneLinks.optional().describe('Pairs of an incoming lane and the lane that it goes on as.'),
  },
  run(edit, { junction: named, ...given }) {
    edit.changeJunction(named, (draft, junction) => {
      const values = completeConnection(edit, junction, given)
      const twin = junction.connections.find(
        (each) =>
          each.road === values.connectingRoad &&
          each.incomingRoad === values.incomingRoad &&
          each.contactPoint === values.contactPoint,
      )
      if (twin)
        throw new Refusal(`Connection ${twin.id} already leads from road ${twin.incomingRoad} into road ${twin.road}.`)
      writeConnection(draft, junction, undefined, values)
    })
  },
})
