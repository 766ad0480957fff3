// A validity is known by the lanes that it means, whatever their ids have become.
import type { Block } from '../document/block'
import { covers } from '../model/lane-records'
import { children, element, type XmlNode } from '../xml/node'
import { bothSides, type Side, type Sides } from './pairing'
import type { MatchedRun } from './runs'

/** Of a matched run, only what says which lane became which. The trees of a large map cannot all be kept. */
export interface LaneIds extends Sides<{ block: Block; s: number }> {
  /** Of the lanes that both sides have. */
  ids: Sides<number>[]
}

export function laneIdsOf(matched: MatchedRun): LaneIds {
  return {
    ...bothSides((side) => ({ block: matched[side].block, s: Math.min(matched[side].from, matched[side].to) })),
    ids: matched.sides
      .flat()
      .flatMap(({ before, after }) => (before && after ? { before: before.id, after: after.id } : [])),
  }
}

export function laneIdsAt(all: LaneIds[], side: Side, block: Block, s: number): Sides<number>[] {
  const own = all.filter((each) => each[side].block === block).sort((a, b) => a[side].s - b[side].s)
  return (own.findLast((each) => each[side].s <= s) ?? own[0])?.ids ?? []
}

/** Lane 0 has no traffic, so this is how a file says that a signal or an object applies to no lane. */
export function namesOnlyCentre(item: XmlNode): boolean {
  const all = children(item, 'validity')
  return all.length > 0 && all.every((each) => covers(each, 0) && !covers(each, 1) && !covers(each, -1))
}

/** The ids that a temporary lane is looked for among. */
const ANY_LANES = Array.from({ length: 101 }, (_, i) => i - 50).filter(Boolean)

/**
 * A tree in which each element's validities are one for each layer, which lists its `lanes` by their later ids.
 * `way` is -1 where the road was turned round.
 */
export function withLanesMeant(node: XmlNode, side: Side, ids: Sides<number>[], way: number): XmlNode {
  if (!node.children.length || node.name === 'userData') return node
  const all = children(node, 'validity')
  const merged = [false, true].flatMap((isTemporary) => {
    const own = all.filter(({ attrs }) => (attrs.layer === 'temporary') === isTemporary)
    if (!own.length) return []
    const lanes = (isTemporary ? ANY_LANES.map((id) => ({ before: way * id, after: id })) : ids)
      .filter((pair) => own.some((each) => covers(each, pair[side])))
      .map(({ after }) => after)
      .sort((a, b) => a - b)
    const values = { [isTemporary ? 'temporary lanes' : 'lanes']: lanes.join(', ') || 'none' }
    return element(
      'validity',
      values,
      own.flatMap((each) => each.children),
    )
  })
  const rest = node.children.filter(({ name }) => name !== 'validity')
  return { ...node, children: [...rest.map((each) => withLanesMeant(each, side, ids, way)), ...merged] }
}
