import { refOf } from '../document/ref-of'
import type { MapDocument } from '../document/document'
import type { ActionCall } from '../finding'
import { Refusal } from '../refusal'
import { children, toNumber } from '../xml/node'
import { definitionsOf, kindDefinedBy, type IdUse } from './symbols'

/** The definition of an id. Refuses if there is none, or more than one. */
export function renameTarget(doc: MapDocument, use: IdUse | undefined): IdUse {
  if (!use) throw new Refusal('Put the cursor on the id of a road, junction, lane, signal, object or controller.')
  const [target, second] = definitionsOf(doc, use)
  if (!target) throw new Refusal(`There is no ${use.kind} ${use.id} to rename.`)
  if (second) throw new Refusal(`More than one ${use.kind} has the id ${use.id}. Rename it where it is defined.`)
  return target
}

export function renameCall(doc: MapDocument, { kind, id: from, node }: IdUse, id: string): ActionCall {
  const road = node.block.id
  if (kind === 'lane') {
    if (!Number.isInteger(toNumber(id))) throw new Refusal("A lane's id is a whole number.")
    if (road === undefined) throw new Refusal('The road of this lane has no id. Give it one first.')
    const [, lanes, section] = node.trail
    if (lanes!.attrs.layer === 'temporary') throw new Refusal('Lanes of the temporary layer cannot be renamed.')
    const index = children(lanes, 'laneSection').indexOf(section!)
    return { action: 'rename-lane', road, section: index, lane: toNumber(from), id: toNumber(id) }
  }
  const call: ActionCall<'rename-id'> = { action: 'rename-id', element: kind, from, id }
  if (kind !== 'signal' && kind !== 'object') return { ...call, occurrence: refOf(doc, node.block).occurrence }
  const namesakes = [...node.trail[0]!.descendants()].filter(
    (each) => kindDefinedBy(each) === kind && each.attrs.id === from,
  )
  return { ...call, road, occurrence: namesakes.findIndex(({ start }) => start === node.start) }
}
