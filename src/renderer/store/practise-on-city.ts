// The first edit that adds, removes or links an element would go through a whole city, with code that is not compiled
// yet. So that is done in short steps once the city is open, and the results are dropped.
import { applyActions } from '../../shared/actions/apply'
import { mentionsOf } from '../../shared/actions/road/references'
import type { MapDocument } from '../../shared/document/document'
import { landmarksOf } from '../../shared/document/landmarks'
import { splice } from '../../shared/document/splice'
import { nearestEndsAmong } from '../../shared/network/nearest'
import type { Summary } from '../../shared/network/summary'
import { orReason } from '../../shared/refusal'
import { checkFrame } from '../../shared/rules/check-frame'
import { isCity, useAnalysis } from './analysis'

/** The XML pane goes first. */
const WAIT_MS = 1500
/** A few milliseconds' worth. */
const BLOCKS_AT_A_TIME = 400

function* exercises(doc: MapDocument, summaries: ReadonlyMap<number, Summary>): Generator<unknown> {
  const { blocks } = doc
  for (let at = 0; at < blocks.length; at += BLOCKS_AT_A_TIME)
    yield blocks
      .slice(at, at + BLOCKS_AT_A_TIME)
      .filter(({ name }) => name)
      .map(mentionsOf)
  const position = blocks.findIndex(({ name }) => name === 'road')
  if (position < 0) return
  const caret = { position, offset: 0 }
  for (const text of ['<', '<r', '<r/>', '<road/>'])
    yield orReason(() => checkFrame(splice(doc, caret, caret, text), {}))
  // These are patched from the last document asked about, which must not be one that is dropped.
  yield landmarksOf(doc)
  yield orReason(() => applyActions(doc, [{ action: 'delete-road', roads: [blocks[position]!.id] }]))
  const roads = [...summaries.values()].filter((summary) => summary.kind === 'road')
  for (let at = 0; at < roads.length; at += 2 * BLOCKS_AT_A_TIME)
    yield [...nearestEndsAmong(roads.slice(at, at + 2 * BLOCKS_AT_A_TIME), [roads[at]!.ends.start])]
}

useAnalysis.subscribe(({ engine, settled }, before) => {
  if (!settled || before.settled || !isCity(settled)) return
  const steps = exercises(settled, engine.summaries)
  const step = (): void => {
    if (useAnalysis.getState().engine === engine && !steps.next().done) setTimeout(step)
  }
  setTimeout(step, WAIT_MS)
})
