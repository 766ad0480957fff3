// A direct junction has no roads of its own, so all there is to build is which lanes go on as which.
import { drivesTowards, isDrivable, laneById } from '../../model/lanes'
import { roadsIn } from '../../model/lookup'
import { connectionPlaces } from '../../network/beyond'
import { pairLanes } from '../../network/pair-lanes'
import type { Edit } from '../edit'
import { writeLanePairs } from './connections'

/** Links the lanes that meet. With `keep`, links between lanes that exist stay, and only lanes with none get one. */
export function rebuildDirect(edit: Edit, id: string, keep: boolean): void {
  edit.changeJunction(id, (draft, junction) => {
    for (const connection of junction.connections) {
      const { node, incomingRoad = '', road = '', contactPoint, laneLinks } = connection
      const { from: incoming, to: linked } = connectionPlaces(roadsIn(edit.doc), connection, id)
      if (!incoming?.end || !linked) continue
      const [here, there, end] = [incoming.section, linked.section, incoming.end]
      const kept = (keep ? laneLinks : []).filter(({ from, to }) => laneById(here, from) && laneById(there, to))
      const isLinked = (lane: number): boolean =>
        kept.some(({ from }) => from === lane) ||
        junction.connections.some(
          (each) =>
            each !== connection &&
            each.incomingRoad === incomingRoad &&
            each.laneLinks.some(({ from }) => from === lane),
        )
      // One connection may state both directions.
      const hasWayBack = junction.connections.some(
        (each) => each !== connection && each.incomingRoad === road && each.road === incomingRoad,
      )
      const meeting = pairLanes(incoming.road, end, linked.road, contactPoint!).filter(([from]) => {
        const lane = laneById(here, from)!
        const arrives = drivesTowards(lane, incoming.road.rule, end)
        return keep ? arrives && isDrivable(lane.type) && !isLinked(from) : arrives || !hasWayBack
      })
      const pairs = [...kept.map(({ from, to }) => ({ from, to })), ...meeting.map(([from, to]) => ({ from, to }))]
      if (pairs.length) writeLanePairs(draft, node, pairs)
    }
  })
}
