import { z } from 'zod'
import { clamp } from '../../clamp'
import { inForce } from '../../geometry/cubic'
import { NEAR_S } from '../../geometry/pieces'
import { ENDS, opposite, type End } from '../../model/end'
import { drivesTowards, isDrivable, laneById, lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import { linkedJunction, sAt, sectionAtEnd, type Road } from '../../model/road'
import { endsNaming, laneAfter } from '../../network/beyond'
import { Refusal } from '../../refusal'
import { capitalised } from '../../rules/words'
import { defineAction } from '../action'
import { forgetOwned, freePositions, ownedBy, withdrawRoads } from '../carry/delete'
import { carryAlong } from '../carry/on-road'
import type { Edit } from '../edit'
import { renumberReferrers } from '../lane/renumber'
import { road } from '../parameters'
import { reworkReferences } from '../references/references'
import { remapStations, reworkStations, stationsOf } from '../references/stations'
import { writeEnd } from '../references/write-links'
import { numberOf, reworkRoad, soundRoad } from '../tree'
import { crop, reaches } from './crop'
import { cropItems, dropItemsOutside } from './crop-items'
import { SHORTEST_ROAD } from './split-road'

export const trimRoadAction = defineAction({
  name: 'trim-road',
  help: 'Keeps only the stretch of a road between two stations. An end that is cut off loses its link to a road.',
  parameters: {
    road,
    from: z.number().optional().describe('The s at which the kept stretch starts; 0 unless given.'),
    to: z.number().optional().describe("The s at which it ends; the road's length unless given."),
    items: z
      .enum(['keep', 'delete'])
      .default('keep')
      .describe('Whether the signals and objects on what is cut off move to the new end, or go with it.'),
  },
  run: (edit, { road, from = 0, to = edit.road(road).length, items }) => trimRoad(edit, road, from, to, items),
})

/**
 * What becomes of the signals and objects on what is cut off. With "keep" and "delete", those that belong to an end go
 * along to the new end. With "crop", none moves, and a rail or a row is cut like the road.
 */
type Items = 'keep' | 'delete' | 'crop'

/** A link to a junction stays, for its connecting roads to be refitted. */
export function trimRoad(edit: Edit, id: string, from: number, to: number, items: Items = 'keep'): void {
  const old = soundRoad(edit, id)
  if (!(from >= 0 && to <= old.length + NEAR_S && to - from >= SHORTEST_ROAD))
    throw new Refusal(`s=${from} to ${to} is no stretch of road ${id}, which is ${old.length.toFixed(2)} m long.`)
  const cuts = ENDS.filter((end) => (end === 'start' ? from > 0 : to < old.length - NEAR_S))
  if (!cuts.length) return
  const last = cuts.includes('end') ? to : old.length

  reworkReferences(edit, 'road', [id], (reference, root) => {
    const stations = stationsOf(reference).map((name) => numberOf(reference.node, name))
    if (!['positionRoad', 'segment'].includes(reference.node.name) && stations.some((s) => s < from || s > to))
      throw new Refusal(`${capitalised(root.name)} ${root.attrs.id} uses the part of road ${id} that would be cut off.`)
  })
  if (items === 'delete') {
    reworkRoad(edit, id, (model) => dropItemsOutside(model, from, to))
    forgetOwned(edit, ownedBy(old.node))
  }
  if (items === 'crop') freePositions(edit, [id], (s) => s < from || s > to)
  for (const end of cuts) release(edit, old, end)
  const stranded = renumberReferrers(edit, old, (s, lane) => {
    const end = cuts.find((each) => s === sAt(old, each))
    return end
      ? laneAt(
          old,
          end,
          lane,
          end === 'start' ? old.sections.find((each) => reaches(each, from))! : inForce(old.sections, to - NEAR_S)!,
        )
      : lane
  })
  const whole = edit.road(id)
  reworkRoad(edit, id, (model) => {
    if (items === 'crop') cropItems(model, from, cuts.includes('end') ? to : Infinity)
    crop(model, from, last, edit.revision)
  })
  for (const end of cuts) {
    const junction = linkedJunction(old.links[end])
    writeEnd(edit, { road: id, end }, junction === undefined ? undefined : { junction })
  }
  if (items === 'crop') {
    reworkStations(edit, id, (reference) => remapStations(reference, (s) => clamp(s, from, last) - from))
    forgetOwned(edit, ownedBy(old.node))
  } else carryAlong(edit, whole, (s) => s - from)
  withdrawRoads(edit, stranded)
}

/** Unlinks the roads that name an end, whether or not it names them. Connecting roads can still be refitted. */
function release(edit: Edit, road: Road, end: End): void {
  for (const other of endsNaming(edit.doc, road, end)) {
    const { junction } = edit.road(other.road)
    if (junction === undefined || junction === road.junction) writeEnd(edit, other, undefined)
  }
}

/** What a lane at one end of a road is called in another section. The traffic of one that does not get that far takes the lane beside it. */
function laneAt(road: Road, end: End, id: number, last: LaneSection): number | undefined {
  const first = sectionAtEnd(road, end)!
  let lane = laneById(first, id)
  if (!lane || !id) return id
  const step = end === 'start' ? 1 : -1
  for (let i = road.sections.indexOf(first); road.sections[i] !== last; i += step) {
    const [here, next] = [road.sections[i]!, road.sections[i + step]!]
    const onward = (each: Lane): Lane | undefined =>
      laneAfter(each, opposite(end), next) ??
      lanesOf(next).find(({ links }) => links[end].some((link) => link.id === each.id))
    const own: Lane = lane
    const alike = (each: Lane): boolean =>
      isDrivable(own.type)
        ? isDrivable(each.type) && drivesTowards(each, road.rule, end) === drivesTowards(own, road.rule, end)
        : each.type === own.type && each.id * own.id > 0
    const byDistance = (lanes: Lane[]): Lane[] =>
      lanes.filter(alike).sort((a, b) => Math.abs(a.id - own.id) - Math.abs(b.id - own.id))
    lane =
      onward(own) ??
      (isDrivable(own.type) ? byDistance(lanesOf(here)).map(onward).find(Boolean) : undefined) ??
      byDistance(lanesOf(next))[0]
    if (!lane) return undefined
  }
  return lane.id
}
