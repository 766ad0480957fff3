import { Refusal } from '../../refusal'
import { defineAction, end, id, index } from '../action'
import { completeConnection, findConnection, laneLinks, writeConnection } from './connections'
import { junctionId } from './parameters'

export const setConnection = defineAction({
  name: 'set-connection',
  help: 'Changes a connection. With another road or contact point, its lane links are paired again unless they are given.',
  parameters: {
    junction: junctionId,
    index: index.describe('Which connection, counted from 0.'),
    connectingRoad: id.optional().describe('The id of the connecting road or, in a direct junction, the linked one.'),
    incomingRoad: id.optional().describe('The id of the road that traffic comes from.'),
    contactPoint: end.optional().describe('The end of the connecting road at which it enters.'),
    laneLinks: laneLinks.optional().describe('Pairs of an incoming lane and the lane that it goes on as.'),
  },
  run(edit, { junction: named, index, ...given }) {
    edit.changeJunction(named, (draft, junction) => {
      const old = findConnection(junction, index)
      const connectingRoad = given.connectingRoad ?? old.road
      if (connectingRoad === undefined) throw new Refusal(`Connection ${old.id} has no connecting road. Name one.`)
      // Another connecting road brings its own arm and contact point, except in a direct junction, where it has none.
      const sameRoad = connectingRoad === old.road
      const incomingRoad = given.incomingRoad ?? (sameRoad || junction.type === 'direct' ? old.incomingRoad : undefined)
      const contactPoint =
        given.contactPoint ?? (sameRoad && incomingRoad === old.incomingRoad ? old.contactPoint : undefined)
      const values = completeConnection(edit, junction, {
        connectingRoad,
        incomingRoad,
        contactPoint,
        laneLinks: given.laneLinks,
      })
      writeConnection(draft, junction, old.node, values)
    })
  },
})
