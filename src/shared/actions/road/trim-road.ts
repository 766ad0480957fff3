import { z } from 'zod'
import { NEAR_S } from '../../geometry/pieces'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { releasePartner, writeEnd } from '../link/write-links'
import { crop } from './crop'
import { forgetOwned, ownedBy } from './delete'
import { road } from './parameters'
import { reworkReferences } from './references'
import { SHORTEST_ROAD } from './split-road'
import { stationsOf } from './stations'
import { numberOf, remap, reworkRoad, soundRoad } from './tree'

export const trimRoadAction = defineAction({
  name: 'trim-road',
  help: 'Keeps only the stretch of a road between two stations. An end that is cut off loses its link to a road.',
  parameters: {
    road,
    from: z.number().optional().describe('The s at which the kept stretch starts; 0 unless given.'),
    to: z.number().optional().describe("The s at which it ends; the road's length unless given."),
  },
  run: (edit, { road, from = 0, to = edit.road(road).length }) => trimRoad(edit, road, from, to),
})

/** A link to a junction stays, for its connecting roads to be refitted. */
export function trimRoad(edit: Edit, id: string, from: number, to: number): void {
  const old = soundRoad(edit, id)
  if (!(from >= 0 && to <= old.length + NEAR_S && to - from >= SHORTEST_ROAD))
    throw new Refusal(`s=${from} to ${to} is no stretch of road ${id}, which is ${old.length.toFixed(2)} m long.`)
  const cut = { start: from > 0, end: to < old.length - NEAR_S }
  if (!cut.start && !cut.end) return
  reworkRoad(edit, id, (road) => crop(road, from, cut.end ? to : road.length, edit.revision))
  for (const end of ['start', 'end'] as const) {
    if (!cut[end]) continue
    const link = old.links[end]
    releasePartner(edit, { road: id, end })
    writeEnd(edit, { road: id, end }, link?.elementType === 'junction' ? { junction: link.elementId } : undefined)
  }
  reworkReferences(edit, 'road', [id], (reference, root) => {
    const stations = stationsOf(reference)
    if (stations.some((name) => numberOf(reference.node, name) < from || numberOf(reference.node, name) > to))
      throw new Refusal(`${root.name} ${root.attrs.id} uses the part of road ${id} that would be cut off.`)
    remap(reference.node, stations, (s) => s - from)
  })
  forgetOwned(edit, ownedBy(old.node))
}
