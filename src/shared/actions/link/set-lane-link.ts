import { z } from 'zod'
import { FIRST_MULTIPLE_LINKS_REVISION } from '../../catalogue/revisions'
import { LINK_AT, type End } from '../../model/end'
import { laneById, lanesOf } from '../../model/lanes'
import { roadsIn } from '../../model/lookup'
import { sectionAtEnd } from '../../model/road'
import { sectionBeyond } from '../../network/beyond'
import { Refusal } from '../../refusal'
import { defineAction, end, laneId } from '../action'
import type { Edit } from '../edit'
import { findLane, findSection, laneRef } from '../lane/find-lane'
import { writeLaneLinks } from '../references/write-links'

export const setLaneLink = defineAction({
  name: 'set-lane-link',
  help: 'Sets the lanes into which a lane continues at one end of its section, both ways. An empty `to` clears them.',
  parameters: {
    ...laneRef,
    end: end.describe("The end of the lane's section."),
    to: z.array(laneId).describe('The ids of the lanes beyond that end.'),
  },
  run(edit, { road: roadId, section: index, lane: laneId, end, to }) {
    const road = edit.road(roadId)
    const { lane } = findLane(road, index, laneId)
    const beyond = sectionBeyond(roadsIn(edit.doc), road, lane, end)
    if (to.length && !beyond)
      throw new Refusal(`Road ${roadId} has no road as its ${LINK_AT[end]}, so its lanes have none.`)
    const unknown = to.find((id) => !id || !laneById(beyond!.section, id))
    if (unknown !== undefined) throw new Refusal(`Road ${beyond!.road.id} has no lane ${unknown} there.`)
    const several = edit.revision >= FIRST_MULTIPLE_LINKS_REVISION
    if (to.length > 1 && !several) throw new Refusal(`In OpenDRIVE 1.${edit.revision} a lane has one ${LINK_AT[end]}.`)

    relink(edit, roadId, index, end, (id) => (id === laneId ? to : undefined))
    // An arm of a junction states no lane links there, and nor does a road part of the way along.
    if (!beyond?.end) return
    const back = beyond.road.links[beyond.end]
    const isRoadEnd = beyond.section === sectionAtEnd(beyond.road, beyond.end)
    if (isRoadEnd && (back?.elementType !== 'road' || back.elementId !== roadId)) return
    relink(edit, beyond.road.id, beyond.section.index, beyond.end, (id, stated) => {
      if (to.includes(id) === stated.includes(laneId)) return undefined
      return to.includes(id) ? [...(several ? stated : []), laneId] : stated.filter((each) => each !== laneId)
    })
  },
})

function relink(
  edit: Edit,
  roadId: string,
  index: number,
  end: End,
  wanted: (id: number, stated: number[]) => number[] | undefined,
): void {
  edit.changeRoad(roadId, (draft, road) => {
    for (const lane of lanesOf(findSection(road, index))) {
      const ids = wanted(
        lane.id,
        lane.links[end].map(({ id }) => id),
      )
      if (ids) writeLaneLinks(draft, lane, end, ids)
    }
  })
}
