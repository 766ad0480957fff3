import { LINK_AT, type End } from '../../model/end'
import { permanentLinks } from '../../model/lanes'
import type { Road } from '../../model/road'
import { element } from '../../xml/node'
import { defineAction, end, laneId } from '../action'
import type { Draft } from '../draft'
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
  run(edit, { road: id, ...change }) {
    edit.changeRoad(id, (draft, road) => stateLink(draft, road, change))
  },
})

interface LinkChange {
  section: number
  lane: number
  end: End
  add?: number
  remove?: number
}

export function stateLink(draft: Draft, road: Road, { section, lane: id, end, add, remove }: LinkChange): void {
  const { lane } = findLane(road, section, id)
  const links = permanentLinks(lane, end)
  const unwanted = links.filter((link) => link.id === remove && link.id !== add)
  if (add !== undefined && !links.some((link) => link.id === add)) {
    const reused = unwanted.shift()
    if (reused) draft.set(reused.node, { id: add })
    else draft.add(draft.ensure(lane.node, 'link'), element(LINK_AT[end], { id: add }))
  }
  for (const { node } of unwanted) draft.remove(node)
}
