import type { Block } from '../../document/block'
import { positionOfKey } from '../../document/document'
import { marginOf, styleOf } from '../../document/style'
import { NEAR_S } from '../../geometry/pieces'
import type { End } from '../../model/end'
import { OWNED } from '../../network/references'
import { Refusal } from '../../refusal'
import { capitalised } from '../../rules/words'
import type { XmlNode } from '../../xml/node'
import { rewrite } from '../../xml/rewrite'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { newId, road, station } from '../parameters'
import { startSection } from '../records/sections'
import { claimId, freshIds, reworkReferences } from '../references/references'
import { endNamed, remapStations, stationNamed, stationsOf } from '../references/stations'
import { writeRoadLink } from '../references/write-links'
import { numberOf, put, reworkRoad, soundRoad, walk } from '../tree'
import { crop } from './crop'
import { cropItems } from './crop-items'

/** Metres. */
export const SHORTEST_ROAD = 0.01

export const splitRoadAction = defineAction({
  name: 'split-road',
  help: 'Cuts a road at `s`. The part after it becomes road `id`. No point of the surface moves, and all links hold.',
  parameters: { road, s: station, id: newId('road') },
  movesNothing: true,
  run: (edit, { road, s, id }) => void splitRoad(edit, road, s, id),
})

/** Returns the new id, which goes to the part that has the road's `renamed` end. */
export function splitRoad(edit: Edit, roadId: string, s: number, wantedId?: string, renamed: End = 'end'): string {
  const old = soundRoad(edit, roadId)
  if (old.junction !== undefined)
    throw new Refusal(`Road ${roadId} is a connecting road, which must reach from arm to arm of its junction.`)
  if (!(s >= SHORTEST_ROAD && s <= old.length - SHORTEST_ROAD))
    throw new Refusal(`s=${s} is not inside road ${roadId}, which is ${old.length.toFixed(2)} m long.`)
  const id = claimId(edit, 'road', wantedId)
  const [first, second] = renamed === 'end' ? [roadId, id] : [id, roadId]

  reworkRoad(edit, roadId, ({ node }) => startSection(node, s))
  const block = edit.block({ element: 'road', id: roadId })
  edit.addText(textWithId(edit, block, id), block)
  const taken = new Set<string>()
  reworkRoad(edit, first, (road) => {
    cropItems(road, 0, s)
    crop(road, 0, s, edit.revision)
    walk(road.node, (node) => OWNED.includes(node.name) && taken.add(`${node.name} ${node.attrs.id}`))
  })
  reworkRoad(edit, second, (road) => {
    cropItems(road, s, Infinity)
    crop(road, s, road.length, edit.revision)
    renumberTwins(edit, road.node, taken)
  })

  reworkReferences(edit, 'road', [roadId], (reference, root) => {
    const { node, attribute } = reference
    const stations = stationsOf(reference).filter((name) => !Number.isNaN(numberOf(node, name)))
    const places = stations.map((name) => numberOf(node, name))
    if (Math.min(...places) < s - NEAR_S && Math.max(...places) > s + NEAR_S)
      throw new Refusal(
        `${capitalised(root.name)} ${root.attrs.id} covers road ${roadId} at s=${s}, so it cannot be cut there.`,
      )
    // A wrong contact point would come to name the cut.
    const end = attribute === 'elementId' && node.attrs.contactPoint && endNamed(edit, old, reference, root)
    const station = places.length ? Math.max(...places) : stationNamed(edit, old, reference, root)
    if (end) put(node, { contactPoint: end })
    if (Number.isNaN(station)) return
    put(node, { [attribute]: station > s ? second : first })
    if (station > s) remapStations(reference, (each) => Math.max(0, each - s))
  })
  edit.changeRoad(first, (draft, road) => writeRoadLink(draft, road, 'end', { road: second, end: 'start' }))
  edit.changeRoad(second, (draft, road) => writeRoadLink(draft, road, 'start', { road: first, end: 'end' }))
  return id
}

/** The text of a copy of a block, which so keeps its comments and spellings too. */
export function textWithId(edit: Edit, block: Block, id: string): string {
  const [tree, position] = [edit.tree(block), positionOfKey(edit.doc, block.key)]
  const copy = put({ ...tree, attrs: { ...tree.attrs } }, { id })
  return rewrite(block.text, tree, copy, styleOf(edit.doc, position), marginOf(edit.doc, position))
}

/** A guard rail or a bridge that was cut is now on both parts. */
function renumberTwins(edit: Edit, road: XmlNode, taken: Set<string>): void {
  const fresh = new Map<string, () => string>()
  walk(road, (node) => {
    if (!['object', 'tunnel', 'bridge'].includes(node.name) || !taken.has(`${node.name} ${node.attrs.id}`)) return
    if (!fresh.has(node.name)) fresh.set(node.name, freshIds(edit.doc, node.name))
    put(node, { id: fresh.get(node.name)!() })
  })
}
