import { applyActions } from '../../src/shared/actions/apply'
import { recordedActions } from '../../src/shared/actions/record'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { EMPTY_HISTORY, record } from '../../src/shared/document/history'
import { caretOf } from '../../src/shared/document/lines'
import { adoptText, splice } from '../../src/shared/document/splice'
import type { ActionCall } from '../../src/shared/finding'
import { positionAt } from './position'

/**
 * The actions file of some work, and the text that it ends with. Each change is an action, a pair of the text that is
 * typed over and what is typed, or a map that is reloaded from disk.
 */
export function worked(text: string, ...changes: (object | [string, string] | string)[]) {
  const opened = parseDocument(text)
  let [doc, history] = [opened, EMPTY_HISTORY]
  for (const change of changes) {
    const before = { doc, selection: [] }
    const fromDisk = typeof change === 'string'
    const calls = fromDisk || Array.isArray(change) ? undefined : [change as ActionCall]
    if (fromDisk) doc = adoptText(doc, parseDocument(change))
    else if (Array.isArray(change)) {
      const now = textOf(doc)
      const at = now.lastIndexOf(change[0])
      if (at < 0) throw new Error(`${change[0]} is not in the map`)
      doc = splice(
        doc,
        caretOf(doc, positionAt(now, at)),
        caretOf(doc, positionAt(now, at + change[0].length)),
        change[1],
      )
    } else doc = applyActions(doc, [change])
    history = record(history, { label: '', before, after: { doc, selection: [] }, calls, fromDisk })
  }
  const calls: ActionCall[] = JSON.parse(JSON.stringify(recordedActions(opened, history)))
  return { calls, result: textOf(doc) }
}
