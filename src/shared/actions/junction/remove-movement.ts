import { ENDS } from '../../model/end'
import { lanesOf } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { removeRoads } from '../carry/delete'
import type { Edit } from '../edit'
import { commonLayout, type LanePath } from '../layout/layout'
import { sameTurn } from '../layout/movements'
import { writeLaneLinks } from '../references/write-links'
import { findTurn, repavedCorners } from './change-turns'
import { movement } from './parameters'
import { writeConnectors } from './write-connectors'

export const removeMovement = defineAction({
  name: 'remove-movement',
  help: 'Stops an arriving lane from reaching a leaving one. Its connecting road goes, unless it has other lanes.',
  parameters: movement,
  run(edit, { junction, from, to }) {
    const layout = commonLayout(edit, junction)
    const turn = findTurn(layout, from, to)
    const doomed = layout.turns.filter((each) => sameTurn(each, turn))
    const kept = layout.turns.filter((each) => !doomed.includes(each))
    if (!doomed.length)
      throw new Refusal(`Lane ${from.lane} of road ${from.road} does not lead to lane ${to.lane} of road ${to.road}.`)
    if (!kept.length)
      throw new Refusal(`That is the last movement of junction ${junction}. Delete the junction instead.`)
    writeConnectors(edit, junction, repavedCorners(layout, kept))
    for (const path of doomed) {
      const inner = layout.inner.find(({ road }) => road.id === path.road)!
      const alone = inner.paths.length === 1 && inner.road.sections.every((section) => lanesOf(section).length === 1)
      if (alone) removeRoads(edit, [path.road])
      else if (edit.has('road', path.road)) closeLane(edit, junction, path)
    }
  },
})

/** The lane stays as asphalt that nobody drives on, so that those beside it keep their place. */
function closeLane(edit: Edit, junctionId: string, { road: id, entry, lanes }: LanePath): void {
  edit.changeRoad(id, (draft, road) => {
    const ids = new Map(lanes.map((lane) => [lane.s, lane.id]))
    road.sections.forEach((section, i) => {
      const lane = lanesOf(section).find((each) => each.id === ids.get(each.s))
      if (!lane) return
      draft.set(lane.node, { type: 'restricted' })
      for (const end of ENDS)
        if (i === (end === 'start' ? 0 : road.sections.length - 1)) writeLaneLinks(draft, lane, end, [])
    })
  })
  edit.changeJunction(junctionId, (draft, junction) => {
    for (const { road, contactPoint, laneLinks, node } of junction.connections) {
      const gone = road === id && contactPoint === entry ? laneLinks.filter(({ to }) => to === lanes[0]!.id) : []
      if (gone.length && gone.length === laneLinks.length) draft.remove(node)
      else for (const link of gone) draft.remove(link.node)
    }
  })
}
