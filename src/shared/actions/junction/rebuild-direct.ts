// A direct junction has no roads of its own, so all there is to build is which lanes go on as which.
import { drivesTowards, isDrivable, laneById } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import { sectionAtEnd } from '../../model/road'
import { pairLanes } from '../../network/pair-lanes'
import type { Edit } from '../edit'
import { incomingEnd } from '../references/stations'
import { writeMovement, type LanePair } from './connections'

/** Links the lanes that meet. With `keep`, links between lanes that exist stay, and only lanes with none get one. */
export function rebuildDirect(edit: Edit, id: string, keep: boolean): void {
  edit.changeJunction(id, (draft, junction) => {
    for (const { node, incomingRoad = '', road = '', contactPoint, laneLinks } of junction.connections) {
      const [incoming, linked] = [roadById(edit.doc, incomingRoad), roadById(edit.doc, road)]
      const end = incoming && incomingEnd(edit.doc, incoming, node, id)
      const [here, there] = [
        end && sectionAtEnd(incoming, end),
        linked && contactPoint && sectionAtEnd(linked, contactPoint),
      ]
      if (!here || !there) continue
      const kept = (keep ? laneLinks : []).filter(({ from, to }) => laneById(here, from) && laneById(there, to))
      const isFree = (lane: number): boolean =>
        !keep ||
        !junction.connections.some(
          (each) =>
            each.incomingRoad === incomingRoad &&
            each.laneLinks.some(
              ({ from }) => from === lane && (each.node !== node || kept.some((pair) => pair.from === lane)),
            ),
        )
      const meeting = pairLanes(incoming!, end!, linked!, contactPoint!).filter(([from]) => {
        const lane = laneById(here, from)!
        return isFree(from) && drivesTowards(lane, incoming!.rule, end!) && (!keep || isDrivable(lane.type))
      })
      const pairs: LanePair[] = [
        ...kept.map(({ from, to }) => ({ from, to })),
        ...meeting.map(([from, to]) => ({ from, to })),
      ]
      if (pairs.length)
        writeMovement(draft, junction, node, {
          incomingRoad,
          connectingRoad: road,
          contactPoint: contactPoint!,
          laneLinks: pairs,
        })
    }
  })
}
