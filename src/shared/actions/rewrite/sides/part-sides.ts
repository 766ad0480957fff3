// Makes each side of a two-way road a road of its own. Both keep the reference line, and the lanes keep their ids.
import { createBlock } from '../../../document/block'
import { withBlocks } from '../../../document/document'
import { marginOf, styleOf } from '../../../document/style'
import { constant } from '../../../geometry/pieces'
import { groupedBy } from '../../../lists'
import { usuallyAlongS } from '../../../model/lane-direction'
import { lanesOf } from '../../../model/lanes'
import type { Road } from '../../../model/road'
import { laneChanges } from '../../../traffic/lane-change'
import { legsOfRoad } from '../../../traffic/leg'
import { child, children, element } from '../../../xml/node'
import { textWithId } from '../../cut/split-road'
import type { Edit } from '../../edit'
import { regroupLanes } from '../../records/sections'
import { freshIds } from '../../references/references'
import { drop, putPiece, reworkAll } from '../../tree'
import { addWays, waysInto } from './connections'
import { hasTraffic } from './lane-kinds'
import { keepItemsOf } from './part-items'
import { relocate, type Relocation } from './relocation'

/** What would be lost by parting a road's sides, if anything. */
export function againstParting(road: Road): string | undefined {
  if (road.temporary) return 'it has a temporary lane layer'
  if (child(child(road.node, 'railroad'), 'switch')) return 'it has a railway switch'
  const legs = legsOfRoad(0, road)
  const crossing = [...groupedBy(legs, ({ section }) => section).values()]
    .flatMap((own) => own.filter((leg) => laneChanges(leg, own).some((change) => change.leg.lane.id * leg.lane.id < 0)))
    .at(0)
  return crossing && `traffic in its lane ${crossing.lane.id} may change to a lane across the centre`
}

/** The side that runs along s keeps the road's id. The roads must have no `singleSide` sections. */
export function partSides(edit: Edit, roads: Road[], nextId: () => string): void {
  if (!roads.length) return
  const twins = new Map(roads.map(({ id }) => [id, nextId()]))
  const { doc } = edit
  const pools = new Map<string, () => string>()
  const freshId = (kind: string): string => (pools.get(kind) ?? pools.set(kind, freshIds(doc, kind)).get(kind)!)()
  addCopies(edit, twins)
  relocate(
    edit,
    roads.map((road): Relocation => {
      const twin = twins.get(road.id)!
      const place = (_: unknown, lane: number): { road: string; lane: number } => ({
        road: !lane || usuallyAlongS(lane, road.rule) ? road.id : twin,
        lane,
      })
      const change = (part: Road): void => {
        const side = place(0, 1).road === part.id ? 1 : -1
        keepItemsOf(part, side, part.id === twin ? freshId : undefined)
        keepSide(part, side, part.id !== twin)
      }
      return { road, parts: [road.id, twin], lane: place, edge: place, change }
    }),
  )
  listAll(
    edit,
    roads.filter(({ junction }) => junction !== undefined && edit.has('junction', junction)),
    twins,
  )
}

/** Each copy follows its road in the file. */
function addCopies(edit: Edit, ids: ReadonlyMap<string, string>): void {
  const { doc } = edit
  const blocks = doc.blocks.flatMap((block, position) => {
    const id = block.name === 'road' ? ids.get(block.id ?? '') : undefined
    if (id === undefined) return block
    const { newline } = styleOf(doc, position)
    const gap = newline ? [createBlock({ name: '', text: newline + marginOf(doc, position), dangling: 0 })] : []
    return [block, ...gap, createBlock({ ...block, text: textWithId(edit, block, id) })]
  })
  edit.doc = withBlocks(doc, 0, doc.blocks.length, blocks)
}

/** The centre line is painted once, by the part that `hasCentreMarks`. */
function keepSide({ sections }: Road, side: number, hasCentreMarks: boolean): void {
  const [own, other] = side > 0 ? ['left', 'right'] : ['right', 'left']
  for (const { node, center } of sections) {
    regroupLanes(node)
    drop(node, (each) => each.name === other || (each.name === own && !child(each, 'lane')))
    if (!hasCentreMarks) drop(center?.node, ({ name }) => name === 'roadMark')
    if (child(node, own)) continue
    // A section needs a lane.
    const width = putPiece(element('width'), constant(0, 0), 'sOffset')
    node.children.push(element(own, {}, [element('lane', { id: side, type: 'none' }, [width])]))
  }
}

/** A side that no connection led into had no traffic, but is a connecting road now, and each of those is listed. */
function listAll(edit: Edit, roads: Road[], twins: ReadonlyMap<string, string>): void {
  const byJunction = groupedBy(roads, ({ junction }) => junction!)
  const blocks = [...byJunction.keys()].map((id) => edit.block({ element: 'junction', id }))
  reworkAll(edit, blocks, (root, block) => {
    const listed = new Set(children(root, 'connection').map(({ attrs }) => attrs.connectingRoad))
    const unlisted = byJunction
      .get(block.id!)!
      .map(({ id }) => [id, twins.get(id)!].filter((part) => !listed.has(part)))
      .flatMap((parts) => (parts.length === 1 ? edit.road(parts[0]!) : []))
    addWays(
      root,
      unlisted.filter(({ sections }) => !sections.some((each) => lanesOf(each).some(hasTraffic))).flatMap(waysInto),
    )
  })
}
