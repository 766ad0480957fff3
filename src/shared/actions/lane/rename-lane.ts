import { inForce } from '../../geometry/cubic'
import { ENDS, opposite } from '../../model/end'
import { lanesOf } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction, laneId } from '../action'
import { put, reworkRoad } from '../tree'
import { findLane, laneRef } from './find-lane'
import { renumberLinks, renumberReferrers, renumberValidity, sideOf, type Renumbering } from './renumber'

export const renameLane = defineAction({
  name: 'rename-lane',
  help: 'Gives a lane another id, as when closing a gap in the numbering. Links, connections and validities follow.',
  parameters: { ...laneRef, id: laneId.describe('The new id. The lane must keep its place among its neighbours.') },
  movesNothing: true,
  run(edit, { road: roadId, section: index, lane: from, id }) {
    const old = edit.road(roadId)
    const { section, lane } = findLane(old, index, from)
    if (id === from) return
    if (id * from <= 0)
      throw new Refusal(`A lane on the ${sideOf(from)} has a ${from > 0 ? 'positive' : 'negative'} id.`)
    const passed = lanesOf(section).find(
      (each) => each !== lane && (each.id - from) * (each.id - id) <= 0 && each.id !== from,
    )
    if (passed)
      throw new Refusal(
        passed.id === id
          ? `The id ${id} is in use by another lane.`
          : `That id would move the lane past lane ${passed.id}.`,
      )
    const holds = old.sections.map((each) => lanesOf(each).includes(lane))
    const to = (each: number): number => (each === from ? id : each)
    const renumbered: Renumbering = (s, each) => (lanesOf(inForce(old.sections, s)!).includes(lane) ? to(each) : each)
    reworkRoad(edit, roadId, (road) => {
      put(findLane(road, index, from).lane.node, { id })
      for (const end of ENDS) {
        const beyond = road.sections[end === 'end' ? holds.lastIndexOf(true) + 1 : holds.indexOf(true) - 1]
        for (const { node } of beyond ? lanesOf(beyond) : []) renumberLinks(node, opposite(end), to)
      }
      renumberValidity(road.node, renumbered)
    })
    renumberReferrers(edit, old, renumbered)
  },
})
