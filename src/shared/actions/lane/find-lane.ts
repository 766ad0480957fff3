import { laneById, type Lane, type LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { id, index, laneId } from '../action'

/** The parameters that name one lane of one section. */
export const laneRef = {
  road: id.describe("The road's id."),
  section: index.describe('The lane section, counted from 0.'),
  lane: laneId.describe("The lane's id in that section: positive on the left, negative on the right."),
}

export function findSection(road: Road, index: number): LaneSection {
  const section = road.sections.find((each) => each.index === index)
  if (!section)
    throw new Refusal(
      `Road ${road.id} has no lane section ${index}; they count from 0, and it has ${road.sections.length}.`,
    )
  return section
}

export function findLane(road: Road, index: number, id: number): { section: LaneSection; lane: Lane } {
  const section = findSection(road, index)
  const lane = laneById(section, id)
  if (!lane) throw new Refusal(`Section ${index} of road ${road.id} has no lane ${id}.`)
  if (!id) throw new Refusal('The centre lane has no width and no links.')
  return { section, lane }
}
