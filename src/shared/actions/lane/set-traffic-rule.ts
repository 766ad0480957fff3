import { z } from 'zod'
import { FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { blocksNamed } from '../../document/document'
import { opposite } from '../../model/end'
import { readJunction, type Connection } from '../../model/junction'
import { laneById } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import { referencesIn } from '../../network/references'
import { Refusal } from '../../refusal'
import { children, type XmlNode } from '../../xml/node'
import { defineAction, id } from '../action'
import { crossSignals } from '../carry/cross-signals'
import { turnTravelDirection } from '../carry/notes'
import type { Edit } from '../edit'
import { laneNodes } from '../records/records'
import { endNamed } from '../references/stations'
import { put, rework, reworkRoad, setChildren, swap } from '../tree'

export const setTrafficRule = defineAction({
  name: 'set-traffic-rule',
  help: "Sets the side that traffic keeps to. Lanes stay where they are and run the other way, junctions' connections turn round, and signals cross the road with their traffic.",
  parameters: {
    rule: z.enum(['RHT', 'LHT']).describe('Right-hand or left-hand traffic.'),
    road: id
      .optional()
      .describe('Changes only this road and all that can be reached from it. Without it, the whole map.'),
  },
  movesNothing: true,
  run(edit, { rule, road }) {
    if (rule === 'LHT' && edit.revision < FIRST_RULE_REVISION)
      throw new Refusal(`OpenDRIVE 1.${edit.revision} cannot state left-hand traffic. That needs 1.5.`)
    const reached =
      road === undefined ? blocksNamed(edit.doc, 'road').map((block) => block.id ?? '') : network(edit, road)
    const changed = new Set(reached.filter((each) => edit.road(each).rule !== rule))
    for (const each of changed) {
      reworkRoad(edit, each, (model) => {
        put(model.node, { rule })
        crossSignals(model)
        for (const lane of model.sections.flatMap(({ node }) => laneNodes(node))) turnTravelDirection(lane)
      })
    }
    for (const block of blocksNamed(edit.doc, 'junction')) {
      rework(edit, block, (root) => {
        for (const connection of readJunction(root).connections)
          if (changed.has(connection.road ?? '')) turnRound(edit, connection, root)
      })
    }
  },
})

function network(edit: Edit, first: string): string[] {
  const found = new Set([edit.block({ element: 'road', id: first })])
  for (const block of found) {
    const named = referencesIn(edit.tree(block)).filter(
      ({ kind, id }) => (kind === 'road' || kind === 'junction') && edit.has(kind, id),
    )
    for (const { kind, id } of named) found.add(edit.block({ element: kind, id }))
  }
  return [...found].filter(({ name }) => name === 'road').map((block) => block.id!)
}

/** Traffic now comes in where it went out. */
function turnRound(
  edit: Edit,
  { node, road: id, incomingRoad, contactPoint, laneLinks }: Connection,
  root: XmlNode,
): void {
  const [road, incoming] = [edit.road(id!), roadById(edit.doc, incomingRoad ?? '')]
  if (!contactPoint) return
  if (node.attrs.linkedRoad !== undefined) {
    const end = incoming && endNamed(edit, incoming, { node, attribute: 'incomingRoad' }, root)
    swap(put(node, { contactPoint: end ?? contactPoint }), 'incomingRoad', 'linkedRoad')
    for (const link of children(node, 'laneLink')) swap(link, 'from', 'to')
    return
  }
  const far = opposite(contactPoint)
  if (road.links[far]?.elementType !== 'road') return
  const sections = far === 'end' ? road.sections : road.sections.toReversed()
  const turned = laneLinks.flatMap((link) => {
    let [to, from]: (number | undefined)[] = [undefined, link.to]
    for (const section of sections) [to, from] = [from, from && laneById(section, from)?.links[far][0]?.id]
    return from ? [put(link.node, { from, to })] : []
  })
  // A pavement that ends inside the junction can only be entered where it was.
  if (!turned.length && laneLinks.length) return
  put(node, { incomingRoad: road.links[far].elementId, contactPoint: far })
  setChildren(node, 'laneLink', turned)
}
