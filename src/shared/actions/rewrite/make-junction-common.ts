import { startTagValue } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { defineAction, id } from '../action'
import type { Edit } from '../edit'
import { freshIds } from '../references/references'
import { directToCommon } from './common-junction/direct'
import { uncutToCommon } from './common-junction/uncut'
import { waysInto } from './sides/connections'
import { againstParting, partSides } from './sides/part-sides'

/** This revision allows one connection for each connecting road, so one with two-way traffic is made two. */
const ONE_CONNECTION_REVISION = 7

export const makeJunctionCommon = defineAction({
  name: 'make-junction-common',
  help: 'Restates a direct, virtual or crossing junction as a common one, with the same surface and movements. Pieces that are cut from its roads become its connecting roads. A side road that is linked to the main road with no turn between them is cut back and gets one.',
  parameters: { junction: id.optional().describe("The junction's id. Without it, every junction that is not common.") },
  movesNothing: true,
  run: (edit, { junction }) => makeCommon(edit, junction === undefined ? uncommonJunctions(edit) : [junction]),
})

export function uncommonJunctions(edit: Edit): string[] {
  return blocksNamed(edit.doc, 'junction')
    .filter(({ text }) => ['direct', 'virtual', 'crossing'].includes(startTagValue(text, 'type') ?? ''))
    .map((block) => block.id ?? '')
}

export function makeCommon(edit: Edit, junctions: readonly string[]): void {
  const direct = new Set(junctions.filter((each) => edit.junction(each).type === 'direct'))
  if (!junctions.length) return
  const freshId = freshIds(edit.doc, 'road')
  const made: string[] = []
  const nextId = (): string => {
    const fresh = freshId()
    // Turns that are laid on the way find their own ids.
    if (edit.has('road', fresh)) return nextId()
    made.push(fresh)
    return fresh
  }
  // These go first, since no piece could be cut from a stretch that one of them covers. One may take in a later one.
  for (const each of junctions)
    if (!direct.has(each) && edit.has('junction', each) && edit.junction(each).type !== 'default')
      uncutToCommon(edit, each, nextId)
  for (const each of direct) directToCommon(edit, each, nextId)
  if (edit.revision !== ONE_CONNECTION_REVISION) return
  const pieces = made.filter((each) => edit.has('road', each)).map((each) => edit.road(each))
  const twoWay = pieces.filter((road) => road.junction !== undefined && waysInto(road).length > 1)
  partSides(
    edit,
    twoWay.filter((road) => !againstParting(road)),
    nextId,
  )
}
