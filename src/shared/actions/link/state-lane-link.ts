import { LINK_AT } from '../../model/end'
import { permanentLinks } from '../../model/lanes'
import { element } from '../../xml/node'
import { defineAction, end, laneId } from '../action'
import { findLane, laneRef } from '../lane/find-lane'

export const stateLaneLink = defineAction({
  name: 'state-lane-link',
  help: 'Makes one end of a lane name the lane `add`, and no longer the lane `remove`. The other side is left as it is.',
  parameters: {
    ...laneRef,
    end: end.describe("The end of the lane's section."),
    add: laneId.optional().describe('A lane id to name.'),
    remove: laneId.optional().describe('A lane id to name no longer.'),
  },
  run(edit, { road: roadId, section, lane: laneId, end, add, remove }) {
    edit.changeRoad(roadId, (draft, road) => {
      const { lane } = findLane(road, section, laneId)
      const links = permanentLinks(lane, end)
      const unwanted = links.filter(({ id }) => id === remove && id !== add)
      if (add !== undefined && !links.some(({ id }) => id === add)) {
        const reused = unwanted.shift()
        if (reused) draft.set(reused.node, { id: add })
        else draft.add(draft.ensure(lane.node, 'link'), element(LINK_AT[end], { id: add }))
      }
      for (const { node } of unwanted) draft.remove(node)
    })
  },
})
