import { z } from 'zod'
import { blocksById, parseDocument } from '../../document/document'
import { groupedBy } from '../../lists'
import { OWNED, referencesIn } from '../../network/references'
import { Refusal } from '../../refusal'
import type { XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import { conform } from '../conform'
import { Edit } from '../edit'
import { transformRoads } from '../geometry/transform'
import { selected, selection, shift } from '../parameters'
import { placeIn, UNMOVED } from '../paste/placement'
import { freshIds } from '../references/references'
import { put, reworkAll, walk } from '../tree'
import { extractRoads, forgetMissing } from './extract'

export const pasteRoads = defineAction({
  name: 'paste-roads',
  help: "Adds the roads, junctions and controllers of some XML, with fresh ids and in this map's revision. They keep their place on earth, by both maps' projections and offsets. Links to anything else are dropped.",
  parameters: {
    xml: z.string().describe('A whole map, as copying gives it, or just its <road> and other top-level elements.'),
    local: z.boolean().optional().describe('Whether to take the coordinates as they are, whatever the headers say.'),
    ...shift,
  },
  movesNothing: true,
  run: (edit, { xml, ...by }) => paste(edit, xml, by),
})

export const duplicateRoad = defineAction({
  name: 'duplicate-road',
  help: 'Adds a copy of roads, with the junctions between them, under fresh ids.',
  parameters: { ...selection, ...shift },
  movesNothing: true,
  run: (edit, given) => paste(edit, extractRoads(edit.doc, selected(edit, given)), { ...given, local: true }),
})

type Options = z.infer<z.ZodObject<typeof shift>> & { local?: boolean }

export function paste(edit: Edit, xml: string, { dx = 0, dy = 0, dz = 0, local }: Options): void {
  const whole = /[<:]OpenDRIVE[\s>]/.test(xml)
  const source = new Edit(parseDocument(whole ? xml : `<OpenDRIVE>\n${xml}\n</OpenDRIVE>`))
  const blocks = (): typeof source.doc.blocks =>
    source.doc.blocks.filter(({ name }) => name && name !== 'header' && name !== 'userData')
  const roads = (): string[] => blocks().flatMap(({ name, id }) => (name === 'road' ? (id ?? '') : []))
  if (!roads().length) throw new Refusal('There is no <road> in that text.')
  // A connecting road that comes without its junction becomes an ordinary one.
  for (const id of roads()) {
    const { junction } = source.road(id)
    if (junction !== undefined && !source.has('junction', junction))
      source.changeRoad(id, (draft, { node }) => draft.set(node, { junction: -1 }))
  }
  forgetMissing(source)
  const { frame, dz: rise } = local ? UNMOVED : placeIn(edit.doc, source)
  const [x, y, up] = [frame.x + dx, frame.y + dy, rise + dz]
  if (x || y || up || frame.hdg) transformRoads(source, roads(), { x, y, hdg: frame.hdg }, up)

  const counters = new Map<string, () => string>()
  const renamed = new Map<string, string>()
  const renumber = (node: XmlNode): void => {
    const kind = node.name === 'sign' ? 'signal' : node.name
    const table = kind === 'junction' ? 'road' : kind
    if (node.attrs.id === undefined) return
    if (!counters.has(table)) counters.set(table, freshIds(edit.doc, table))
    const id = counters.get(table)!()
    if (!renamed.has(`${kind} ${node.attrs.id}`)) renamed.set(`${kind} ${node.attrs.id}`, id)
    put(node, { id })
  }
  reworkAll(source, blocks(), (root) => {
    renumber(root)
    walk(root, (node) => OWNED.includes(node.name) && renumber(node))
  })
  const foreign = !blocksById(source.doc, 'header').length || source.revision !== edit.revision
  reworkAll(source, blocks(), (root) => {
    for (const { node, attribute, kind, id } of referencesIn(root))
      put(node, { [attribute]: renamed.get(`${kind} ${id}`) ?? id })
    if (foreign) conform(root, edit.revision)
  })
  for (const alike of groupedBy(blocks(), ({ name }) => name).values()) edit.addCopies(source.doc, alike)
}
