// Turns a history into actions that make the same repairs in another export of the map.
import { parseBlock } from '../document/block'
import { changedElements } from '../document/difference'
import { blockByKey, positionOfKey, withBlocks, type MapDocument } from '../document/document'
import type { History } from '../document/history'
import type { ActionCall } from '../finding'
import { described, oneByOne, type Applied } from './replay/describe'
import { typedBetween } from './replay/typed'

/** The actions for what the user did since `opened`. What a reload from disk brought is not the user's, and is left out. */
export function recordedActions(opened: MapDocument, { done, reloaded }: History): ActionCall[] {
  const runs: Applied[][] = [[]]
  let reached = reloaded ?? opened
  // Typed steps are taken together, so that no half-typed state is replayed.
  const typeUpTo = (doc: MapDocument): void => {
    const typed = withoutHalfTyped(doc, reached)
    for (const applied of oneByOne(reached, typedBetween(reached, typed))) runs.at(-1)!.push(applied)
    reached = typed
  }
  for (const { before, after, calls, fromDisk } of done) {
    if (!calls && !fromDisk) continue
    typeUpTo(before.doc)
    const result = calls ? withoutHalfTyped(after.doc, reached) : after.doc
    if (calls) for (const applied of oneByOne(reached, calls, result)) runs.at(-1)!.push(applied)
    else runs.push([])
    reached = result
  }
  typeUpTo(done.at(-1)?.after.doc ?? reached)
  return runs.flatMap(described)
}

/** Actions that were applied to `doc` in this order, as they are recorded. */
export function recordedCalls(doc: MapDocument, calls: readonly ActionCall[]): ActionCall[] {
  return described(oneByOne(doc, calls))
}

/** With each element that is no longer well-formed as it was in `earlier`, until its typing is finished. */
function withoutHalfTyped(doc: MapDocument, earlier: MapDocument): MapDocument {
  return changedElements(earlier, doc).after.reduce((result, block) => {
    if (parseBlock(block).root) return result
    const [old, position] = [blockByKey(earlier, block.key), positionOfKey(result, block.key)]
    return withBlocks(result, position, position + 1, old ? [old] : [])
  }, doc)
}
