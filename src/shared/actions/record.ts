// Turns a history into actions that make the same repairs in another export of the map.
import { parseBlock } from '../document/block'
import { changedElements } from '../document/difference'
import { blockByKey, positionOfKey, withBlocks, type MapDocument } from '../document/document'
import { documentAfter, stepsOf, type History, type Step } from '../document/history'
import type { ActionCall } from '../finding'
import { described, oneByOne, type Applied } from './recorded-call'
import { typedBetween } from './replay/typed'

/** The actions for what the user did since `opened`. What a reload from disk brought is not the user's, and is left out. */
export function recordedActions(opened: MapDocument, history: History): ActionCall[] {
  const { done, reloaded } = history
  const reloads = done.flatMap(({ fromDisk }, i) => (fromDisk ? i : []))
  return [-1, ...reloads].flatMap((at, i) => {
    const [start, end] = [at + 1, reloads[i] ?? done.length]
    if (start === end) return []
    const from = start ? documentAfter(history, start) : (reloaded ?? opened)
    const last = documentAfter(history, end)
    return described(appliedIn(stepsOf(history, start, end), from, last), last)
  })
}

/** Actions that led from `before` to `after`, as they are recorded. */
export function recordedCalls(before: MapDocument, calls: readonly ActionCall[], after: MapDocument): ActionCall[] {
  return described(oneByOne(before, calls), after)
}

function* appliedIn(steps: Iterable<Step>, reached: MapDocument, last: MapDocument): Generator<Applied> {
  function* typeUpTo(doc: MapDocument): Generator<Applied> {
    const typed = withoutHalfTyped(doc, reached)
    yield* oneByOne(reached, typedBetween(reached, typed))
    reached = typed
  }
  // Typed steps are taken together, so that no half-typed state is replayed.
  for (const { before, after, calls } of steps) {
    if (!calls) continue
    yield* typeUpTo(before.doc)
    const result = withoutHalfTyped(after.doc, reached)
    yield* oneByOne(reached, calls, result)
    reached = result
  }
  yield* typeUpTo(last)
}

/** With each element that is no longer well-formed as it was in `earlier`, until its typing is finished. */
function withoutHalfTyped(doc: MapDocument, earlier: MapDocument): MapDocument {
  return changedElements(earlier, doc).after.reduce((result, block) => {
    if (parseBlock(block).root) return result
    const [old, position] = [blockByKey(earlier, block.key), positionOfKey(result, block.key)]
    return withBlocks(result, position, position + 1, old ? [old] : [])
  }, doc)
}
