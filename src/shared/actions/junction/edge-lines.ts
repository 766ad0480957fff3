// The edge line round a corner is painted on the outermost turn, and which that is changes with an arm's lanes.
import type { MapDocument } from '../../document/document'
import { laneById } from '../../model/lanes'
import { child, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { copiedMarks, edgeMarks } from '../layout/connector'
import { layoutIn, layoutOf, type ConnectingRoad, type Layout } from '../layout/layout'
import { reworkRoad } from '../tree'
import { overwriteChildren } from './overwrite'

function kerbMark({ arms, turns }: Layout, road: string): XmlNode | undefined {
  const turn = turns.find((each) => each.road === road)
  return turn && edgeMarks(turn, turn.from.arm.kerb, arms, turns)[0]
}

/** Paints or clears the kerb side of these turns, unless somebody has painted them in a way of their own. */
export function repaintEdges(edit: Edit, junctionId: string, roads: ConnectingRoad[], before: MapDocument): void {
  const was = roads.length ? layoutIn(before, junctionId) : undefined
  if (!was) return
  const now = layoutOf(edit, junctionId)
  for (const { road, paths } of now.inner) {
    const [lane, other] = paths.flatMap(({ lanes }) => lanes)
    if (!lane || other || road.sections.length > 1 || !roads.some((each) => each.road.id === road.id)) continue
    const [old, wanted] = [kerbMark(was, road.id), kerbMark(now, road.id)]
    const [painted] = copiedMarks(child(lane.node, 'roadMark'))
    if (!old === !wanted || painted?.attrs.type !== old?.attrs.type) continue
    reworkRoad(edit, road.id, ({ sections }) =>
      overwriteChildren(laneById(sections[0]!, lane.id)!.node, wanted ? [wanted] : [], ['roadMark']),
    )
  }
}
