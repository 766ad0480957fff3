// Junctions, controllers and whatever else stands beside the roads.
import { parseBlock, startTagValue, type Block } from '../document/block'
import { ENDS } from '../model/end'
import { readJunction } from '../model/junction'
import { capitalised, clipped, quoted } from '../rules/words'
import type { XmlNode } from '../xml/node'
import { boxOf, type Change, type ChangedElement, type ChangeKind } from './change'
import { placeOf, type Comparison } from './comparison'
import { headerChanges } from './header'
import type { LoneRoads } from './lone-roads'
import { isOfRegrouped, movementChanges } from './movements'
import { bothSides, SIDES, takePairs, type Side, type Sides } from './pairing'
import { schemaAt } from './schema'
import { ADDITIONS, additionsIn, differences, filtered, isLoss, spelling } from './tree'
import { whereabouts } from './whereabouts'
import { listed, named } from './words'

const treeOf = (block: Block): XmlNode => parseBlock(block).root!

export function elementOf({ name }: Block): ChangedElement {
  return (['header', 'road', 'junction', 'controller'] as const).find((each) => each === name) ?? 'other'
}

export function subjectOf(block: Block): string {
  if (block.name === 'header') return 'The header'
  if (elementOf(block) !== 'other') return capitalised(named(block.name, block.id))
  const label = block.id ?? startTagValue(block.text, 'code')
  return `The element <${clipped(block.name)}>${label ? ` ${quoted(label)}` : ''}`
}

/** Finds what became of each, and tells the comparison. What only one side has stays in `left`. */
export function pairTopLevel(left: Sides<Block[]>, comparison: Comparison): Sides<Block>[] {
  // A junction is the one that its connecting roads are in now, whatever its id.
  const successors = new Map<string, string>()
  for (const { stretches } of left.before.some(({ name }) => name === 'junction') ? comparison.roads.matches : []) {
    const [old, now] = SIDES.map((side) => startTagValue(stretches[0]![side].block.text, 'junction'))
    if (old !== undefined && now !== undefined && (old === now || !successors.has(old))) successors.set(old, now)
  }
  const content = (block: Block, side: Side, withId: boolean): string => {
    const schema = schemaAt(block.name)
    // What is given another id often gets a note of the old one.
    const inside = treeOf(block).children.filter(
      ({ name }) => withId || elementOf(block) === 'other' || !ADDITIONS.has(name),
    )
    const tree = filtered(treeOf(block), (name) => withId || name !== 'id', inside)
    return spelling(comparison.withoutConsequences(tree, schema, side), schema)
  }
  const hasNamesakes = SIDES.some(
    (side) => new Set(left[side].map(({ name, id }) => `${name} ${id}`)).size < left[side].length,
  )
  const pairs = [
    ...(hasNamesakes ? takePairs(left, (block, side) => content(block, side, true)) : []),
    ...takePairs(left, ({ name, id = '' }, side) =>
      name === 'junction' ? (side === 'before' ? (successors.get(id) ?? id) : id) : undefined,
    ),
    ...takePairs(left, (block) => `${block.name} ${block.id ?? startTagValue(block.text, 'code')}`),
    ...takePairs(left, (block, side) => content(block, side, false)),
    ...takePairs(left, (block, side) => (block.name === 'junction' ? joinedRoads(block, side, comparison) : undefined)),
  ]
  for (const pair of pairs)
    comparison.noteRenamed(
      pair.after.name,
      bothSides((side) => pair[side].id),
    )
  for (const side of SIDES) for (const { name, id } of left[side]) comparison.noteAlone(name, id, side)
  return pairs
}

/** A direct junction has no roads of its own, and is known by those that it joins. */
function joinedRoads(block: Block, side: Side, { roads, versions }: Comparison): string | undefined {
  const ids = readJunction(treeOf(block)).connections.flatMap(({ incomingRoad, road: id }) => {
    const road = versions[side].road(versions[side].roadBlock(id))
    const arms = road?.junction === undefined ? [] : ENDS.map((end) => road.links[end]?.elementId)
    return [incomingRoad, id, ...arms]
  })
  const names = new Set(ids.flatMap((id) => (id === undefined ? [] : roads.laterName(id, side))))
  return names.size ? JSON.stringify([...names].sort()) : undefined
}

/** The later junction that has the roads of an earlier one, all of whose movements are compared in `joints`. */
function heirOf(block: Block, comparison: Comparison): string | undefined {
  const { roads, versions } = comparison
  const { id, connections } = readJunction(treeOf(block))
  if (!connections.every((each) => isOfRegrouped(each, id, 'before', comparison))) return undefined
  return connections
    .flatMap(({ road }) => roads.idsOf(road!))
    .map((road) => versions.after.road(versions.after.roadBlock(road))?.junction)
    .find((other) => other !== undefined)
}

export function topLevelChanges(
  pairs: Sides<Block>[],
  alone: Sides<Block[]>,
  comparison: Comparison,
  lone: Sides<LoneRoads>,
): Change[] {
  const changeOf = (kind: ChangeKind, block: Block, side: Side, words: string): Change => ({
    kind,
    element: elementOf(block),
    id: block.id ?? '',
    message: `${subjectOf(block)} ${words}.`,
    box: boxOf(whereabouts(treeOf(block), comparison.versions[side])),
    place: side === 'after' ? placeOf(block) : undefined,
  })

  const { matches, alone: loneRoads } = comparison.roads
  const roadsDiffer = matches.length + loneRoads.before.length + loneRoads.after.length > 0
  const changed = pairs.flatMap((blocks): Change[] => {
    const { before, after } = blocks
    if (after.name === 'header') return headerChanges(blocks, comparison.versions, roadsDiffer)
    const schema = schemaAt(after.name)
    const isJunction = after.name === 'junction'
    const junctions = isJunction ? bothSides((side) => readJunction(treeOf(blocks[side]))) : undefined
    const regrouped = bothSides(
      (side) =>
        junctions?.[side].connections.filter((each) => isOfRegrouped(each, junctions[side].id, side, comparison)) ?? [],
    )
    const trees = bothSides((side) => {
      const tree = treeOf(blocks[side])
      const inside = [
        ...tree.children.filter(({ name }) => !isJunction || name !== 'connection'),
        ...additionsIn(
          regrouped[side].map(({ node }) => node),
          schema,
        ),
      ]
      return comparison.withoutConsequences(
        filtered(tree, (name) => name !== 'id', inside),
        schema,
        side,
      )
    })
    const phrases = differences(trees.before, trees.after, schema, comparison.slackFor(treeOf(before)))
    const was = before.id === after.id ? undefined : (before.id ?? '')
    if (was !== undefined) phrases.unshift(`its id was ${quoted(was)}`)
    const own = phrases.length
      ? [{ ...changeOf('changed', after, 'after', `changed: ${listed(phrases)}`), was, loses: phrases.some(isLoss) }]
      : []
    if (!junctions) return own
    const rest = bothSides((side) => ({
      ...junctions[side],
      connections: junctions[side].connections.filter((each) => !regrouped[side].includes(each)),
    }))
    return [...own, ...movementChanges(rest, after, comparison, (road, side) => lone[side].takeWithMovement(road))]
  })
  const lonely = SIDES.flatMap((side) =>
    alone[side].map((block) => {
      const kind = side === 'before' ? 'removed' : 'added'
      const other = block.name === 'junction' && side === 'before' && heirOf(block, comparison)
      if (other) return changeOf('changed', block, side, `is now part of ${named('junction', other)}`)
      const along = block.name === 'junction' ? lone[side].along(lone[side].inJunction(block.id)) : ''
      return changeOf(kind, block, side, `was ${kind}${along}`)
    }),
  )
  return [...changed, ...lonely]
}
