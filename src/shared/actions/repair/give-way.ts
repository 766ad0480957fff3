import { ahead } from '../../geometry/polygon'
import { referencePose } from '../../geometry/reference-line'
import { opposite, type RoadEnd } from '../../model/end'
import { sAt, sectionAtEnd } from '../../model/road'
import { carryAlong } from '../carry/on-road'
import { crop } from '../cut/crop'
import type { Edit } from '../edit'
import { transformRoads } from '../geometry/transform'
import { reworkRoad, soundRoad } from '../tree'

/** Metres of its last lane section that a road keeps, so that the lane links at its end hold. */
const KEPT = 0.05

/** Metres by which a road's end can be cut back. */
export function spareLength(edit: Edit, { road, end }: RoadEnd): number {
  const section = sectionAtEnd(soundRoad(edit, road), end)!
  return Math.max(0, section.end - section.s - KEPT)
}

/** Cuts a road's end back or, if the road is too short for that, pushes it back. Gives the ends that have moved. */
export function giveWay(edit: Edit, { road: id, end }: RoadEnd, metres: number): RoadEnd[] {
  const [road, own] = [soundRoad(edit, id), { road: id, end }]
  if (!metres) return []
  if (metres <= spareLength(edit, own) + 1e-9) {
    const [from, to] = end === 'start' ? [metres, road.length] : [0, road.length - metres]
    reworkRoad(edit, id, (model) => crop(model, from, to, edit.revision))
    carryAlong(edit, road, (s) => s - from)
    return [own]
  }
  const { hdg } = referencePose(road, sAt(road, end))
  transformRoads(edit, [id], { ...ahead({ x: 0, y: 0, hdg }, end === 'start' ? metres : -metres), hdg: 0 })
  return [own, { road: id, end: opposite(end) }]
}
