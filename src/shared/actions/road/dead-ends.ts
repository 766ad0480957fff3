// A junction that loses an arm may leave a lane with nowhere to go.
import type { MapDocument } from '../../document/document'
import { ENDS } from '../../model/end'
import { drivesTowards, isDrivable, laneById } from '../../model/lanes'
import { junctionById, roadById } from '../../model/lookup'
import { meetsJunction, sectionAtEnd } from '../../model/road'
import { Refusal } from '../../refusal'
import type { Edit } from '../edit'
import { refitJunction } from '../junction/refit'
import { deleteJunctions } from '../carry/delete'

/** Gives such lanes one of the ways on that are left. Where there is none, the junction goes, and its arms end freely. */
export function mendDeadEnds(edit: Edit, before: MapDocument, junctions: Iterable<string>): void {
  for (const id of new Set(junctions)) {
    if (!strands(edit.doc, before, id)) continue
    const { doc } = edit
    try {
      refitJunction(edit, id)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      edit.doc = doc
    }
    if (strands(edit.doc, before, id)) deleteJunctions(edit, [id])
  }
}

function strands(doc: MapDocument, before: MapDocument, id: string): boolean {
  const [was, now] = [junctionById(before, id), junctionById(doc, id)]
  if (!was || now?.type !== 'default') return false
  const served = new Set(
    now.connections.flatMap(({ incomingRoad, laneLinks }) => laneLinks.map(({ from }) => `${from} ${incomingRoad}`)),
  )
  return was.connections.some(({ incomingRoad = '', laneLinks }) => {
    const road = roadById(doc, incomingRoad)
    const ends = ENDS.filter((end) => meetsJunction(road, end, id))
    return ends.some((end) =>
      laneLinks.some(({ from }) => {
        const section = sectionAtEnd(road!, end)
        const lane = section && laneById(section, from)
        return (
          lane &&
          isDrivable(lane.type) &&
          drivesTowards(lane, road!.rule, end) &&
          !served.has(`${from} ${incomingRoad}`)
        )
      }),
    )
  })
}
