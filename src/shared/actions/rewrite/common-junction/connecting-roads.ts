// Makes a piece that was cut from a road into a connecting road.
import type { End, RoadEnd } from '../../../model/end'
import { placeOn, statedPairs, type StatedPair } from '../../../network/beyond'
import { Refusal } from '../../../refusal'
import { children } from '../../../xml/node'
import { textWithId } from '../../cut/split-road'
import type { Edit } from '../../edit'
import { linkedEnd, writeEnd } from '../../references/write-links'
import { drop, put, rework, reworkRoad } from '../../tree'
import { addWays, waysInto } from '../sides/connections'

/** Metres. The length of a piece that is cut only so that there is a connecting road. */
export const PIECE_LENGTH = 2

export type Pairs = [own: number, other: number][]

export const idsOf = (pairs: StatedPair[]): Pairs => pairs.map(({ here, there }) => [here.id, there.id])

/** The end that a link names, with the lanes that either side links. */
export function beyond(edit: Edit, { road, end }: RoadEnd): { to: RoadEnd; pairs: Pairs } {
  const to = linkedEnd(edit, { road, end })!
  return { to, pairs: idsOf(statedPairs(placeOn(edit.road(road), end)!, placeOn(edit.road(to.road), to.end)!)) }
}

/** Puts a piece into a junction, of which the roads that its `cut` ends are linked to become arms. */
export function enclose(edit: Edit, junction: string, piece: string, cut: readonly End[]): void {
  if (edit.road(piece).temporary)
    throw new Refusal(`Junction ${junction} lies in a temporary lane layer, whose lanes cannot be led through it.`)
  for (const end of cut) {
    const { to, pairs } = beyond(edit, { road: piece, end })
    writeEnd(edit, { road: piece, end }, to, pairs)
    writeEnd(edit, to, { junction })
  }
  edit.changeRoad(piece, (draft, { node }) => draft.set(node, { junction }))
}

/** Gives each piece its connections. A priority that names the road from which it was cut now names the piece. */
export function listPieces(edit: Edit, junction: string, pieces: { id: string; cutFrom: string }[]): void {
  rework(edit, edit.block({ element: 'junction', id: junction }), (root) => {
    addWays(
      root,
      pieces.flatMap(({ id }) => waysInto(edit.road(id))),
    )
    for (const node of children(root, 'priority'))
      for (const name of ['high', 'low'])
        put(node, { [name]: pieces.find(({ cutFrom }) => cutFrom === node.attrs[name])?.id ?? node.attrs[name] })
  })
}

/** Copies a road without what stands on it. */
export function bareCopy(edit: Edit, road: string, id: string): string {
  const block = edit.block({ element: 'road', id: road })
  edit.addText(textWithId(edit, block, id), block)
  reworkRoad(edit, id, ({ node }) => drop(node, ({ name }) => ['objects', 'signals', 'railroad'].includes(name)))
  return id
}
