// Rewrites that concern each road alone, for some roads or for the whole map.
import { z } from 'zod'
import { blocksNamed } from '../../document/document'
import { readRoad, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import type { XmlNode } from '../../xml/node'
import { id } from '../action'
import type { Edit } from '../edit'
import { reworkAll, walk } from '../tree'

export const someRoads = {
  road: id.optional().describe("The road's id. Without it or `roads`, every road."),
  roads: z.array(id).optional().describe('The ids of several roads.'),
}

/** `sign` is in the text of every road that `recipe` would change, so that the others need not be parsed. */
export function reworkRoads(
  edit: Edit,
  { road, roads }: { road?: string; roads?: string[] },
  sign: RegExp,
  recipe: (road: Road) => void,
): void {
  const ids = road === undefined ? roads : [road, ...(roads ?? [])]
  const blocks = ids?.map((each) => edit.block({ element: 'road', id: each })) ?? blocksNamed(edit.doc, 'road')
  const concerned = new Set(blocks.filter(({ text }) => sign.test(text)))
  reworkAll(edit, [...concerned], (root) => recipe(readRoad(root)))
}

/** Refuses a road with a value in or below `part` that cannot be read, since the rewrite would write a guess for it. */
export function requireReadable({ id, flaws }: Road, part: XmlNode): void {
  const inside = new Set([part])
  if (flaws.length) walk(part, (node) => inside.add(node))
  const flaw = flaws.find(({ node, kind }) => kind !== 'missing-element' && inside.has(node))
  if (flaw)
    throw new Refusal(`Road ${id} has a missing or wrong "${flaw.name}" in <${flaw.node.name}>. Mend that first.`)
}
