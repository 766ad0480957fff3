// Adds to actions what they were about, so that they hit the same thing in another export of the map, or nothing.
import { parseBlock, type Block } from '../document/block'
import { sameText } from '../document/difference'
import { blocksById, type MapDocument } from '../document/document'
import type { ActionCall } from '../finding'
import { orReason } from '../refusal'
import type { XmlNode } from '../xml/node'
import { applyActions, readCall } from './apply'
import { changedBlocks, changesOf, counterpart, difference, holdsIn, namesakes, outlineOf } from './replay/changes'
import type { Expectation, Named, Outcome } from './replay/expectation'
import { changedAttributes, pairChildren } from './replay/pair'
import {
  countedIn,
  keyOf,
  matching,
  ownValuesOf,
  sample,
  singledOut,
  wholeOf,
  withValues,
  type Pattern,
} from './replay/pattern'
import { placesOf, stranger, type Places } from './replay/places'
import { positionsIn, trailTo, type Position } from './replay/positions'

/** An action that was applied. */
export interface Applied {
  call: ActionCall
  before: MapDocument
  after: MapDocument
}

/** Applies actions one by one, leaving out any that is refused. `last` spares working out what the last one gives. */
export function* oneByOne(doc: MapDocument, calls: readonly ActionCall[], last?: MapDocument): Generator<Applied> {
  for (const [i, call] of calls.entries()) {
    const before = doc
    const after = (i === calls.length - 1 && last) || orReason(() => applyActions(before, [call]))
    if (typeof after !== 'string') yield { call, before, after: (doc = after) }
  }
}

/** The calls of a run of actions that ends in `last`, each with its `expect`. One that changed nothing is left out. */
export function described(run: Iterable<Applied>, last: MapDocument): ActionCall[] {
  const calls: ActionCall[] = []
  for (const applied of run)
    if (!sameText(applied.before, applied.after)) calls.push({ ...applied.call, expect: expectationOf(applied, last) })
  return calls
}

function expectationOf(applied: Applied, last: MapDocument): Expectation {
  const { before, after } = applied
  const { action, call } = readCall(applied.call)
  const positions = positionsIn(call, action)
  const places = placesOf(before, call)

  // What the action itself does, since another export may have had its neighbours mended in another way.
  const alone = call.follow ? orReason(() => applyActions(before, [{ ...call, follow: false }])) : after
  const own = typeof alone === 'string' ? after : alone
  const blocks = sample(changedBlocks(before, own))
  const pairings = new Map<XmlNode, Map<XmlNode, XmlNode>>()
  const elements = positions.flatMap((position) => namedAt(position, before, own, pairings) ?? [])
  const changes = (doc: MapDocument, of: readonly Block[] = blocks): Pattern[] =>
    changesOf(of, before, doc, positions.length)
  const outcome = (doc: MapDocument, holds: Pattern[]): Outcome[] =>
    holds.length ? [{ holds, ...(stranger(doc, places) && { places: placesOf(doc, call) }) }] : []
  const isIn = (doc: MapDocument, holds: Pattern[], where: Places = {}): boolean =>
    holds.every((each) => holdsIn(doc, each)) && !stranger(doc, where)

  const least = changes(own)
  const made =
    own === after || (least.length && isIn(after, least)) ? least : changes(after, sample(changedBlocks(before, after)))
  const done = outcome(after, made)
  // Later actions may change the same things again, and a map that has had them all needs this one no more.
  if (done.length && !isIn(last, made, done[0]!.places ?? places)) done.push(...outcome(last, changes(last)))
  return {
    ...(Object.keys(places).length > 0 && { places }),
    ...(elements.length > 0 && { elements }),
    ...(done.length > 0 && { done }),
  }
}

function namedAt(
  position: Position,
  before: MapDocument,
  after: MapDocument,
  pairings: Map<XmlNode, Map<XmlNode, XmlNode>>,
): Named | undefined {
  const { key, in: ref, view = (root) => root, find, landmark } = position
  const block = blocksById(before, ref.element, ref.id)[ref.occurrence ?? 0]
  const trees = namesakes(before, ref.element, ref.id)?.map(view)
  const root = trees?.[ref.occurrence ?? 0]
  const node = root && find(root)
  if (!block || !node) return undefined
  const nodes = trailTo(root, node)

  const later = counterpart(block, after)
  const become = (parent: XmlNode | undefined, i: number): XmlNode | undefined => {
    if (!parent) return undefined
    if (!pairings.has(nodes[i]!)) pairings.set(nodes[i]!, new Map(pairChildren(nodes[i]!, parent).pairs))
    return pairings.get(nodes[i]!)!.get(nodes[i + 1]!)
  }
  const result =
    landmark || position.view
      ? node
      : nodes.slice(1).reduce((parent, _, i) => become(parent, i), later && parseBlock(later).root)

  const siblings = (depth: number): XmlNode[] => (depth ? nodes[depth - 1]!.children : trees)
  const trail = nodes.map((each, depth) => {
    const least = each === node ? valuesOf(node, result, !depth) : onTheWay(each)
    return countedIn(siblings(depth), singledOut(each, siblings(depth), least))
  })
  const twins = nodes.map((each, depth) => matching(siblings(depth), trail[depth]!).indexOf(each))
  return { key, trail, ...(twins.some((place) => place > 0) && { twins }) }
}

/** A lane's id is only its place in the row. */
const onTheWay = (node: XmlNode): Pattern => withValues(keyOf(node), node, node.name === 'lane' ? ['type'] : [])

/** The values of the element that an action is about, and whatever inside it the action changes. */
function valuesOf(node: XmlNode, result: XmlNode | undefined, isTopLevel: boolean): Pattern {
  if (!result) return outlineOf(node)
  // A header's date, or a road's length, may differ without mattering.
  const own = isTopLevel ? keyOf(node) : node.name === 'geometry' ? wholeOf(node) : ownValuesOf(node)
  const { text, holds } = difference(node, result) ?? {}
  return {
    ...(text !== undefined && { text }),
    ...(holds && { holds }),
    ...withValues(own, node, changedAttributes(node, result)),
  }
}
