// A junction that loses an arm may leave a lane with nowhere to go.
import type { MapDocument } from '../../document/document'
import { ENDS, type End } from '../../model/end'
import { drivesTowards, isDrivable } from '../../model/lanes'
import { junctionById, roadById } from '../../model/lookup'
import { meetsJunction } from '../../model/road'
import { orReason } from '../../refusal'
import { deleteJunctions } from '../carry/delete'
import type { Edit } from '../edit'
import { refitJunction } from '../junction/refit'
import { lanesAtEnd } from '../layout/layout'

/** Gives such lanes one of the ways on that are left. Where there is none, the junction goes, and its arms end freely. */
export function mendDeadEnds(edit: Edit, before: MapDocument, junctions: Iterable<string>): void {
  for (const id of new Set(junctions)) {
    if (!strands(edit.doc, before, id)) continue
    const { doc } = edit
    if (typeof orReason(() => refitJunction(edit, id)) === 'string') edit.doc = doc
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
    const arrives = (end: End): number[] =>
      lanesAtEnd(road!, end).flatMap((lane) =>
        isDrivable(lane.type) && drivesTowards(lane, road!.rule, end) ? lane.id : [],
      )
    const lanes = ENDS.filter((end) => meetsJunction(road, end, id)).flatMap(arrives)
    return laneLinks.some(({ from }) => lanes.includes(from) && !served.has(`${from} ${incomingRoad}`))
  })
}
