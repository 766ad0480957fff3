// Turns a history into actions that make the same repairs in another export of the map.
import { diffLines } from 'diff'
import { LINE_BREAK } from '../document/block'
import { changedElements } from '../document/difference'
import { blockByKey, type MapDocument } from '../document/document'
import type { Step } from '../document/history'
import type { ActionCall } from '../finding'
import { refOf } from '../document/ref-of'

/** The actions that lead from `opened` through `steps`. Typing between top-level elements has no action, and is left out. */
export function recordedActions(opened: MapDocument, steps: readonly Step[]): ActionCall[] {
  let reached = opened
  const calls: ActionCall[][] = []
  // Typed steps are taken together, so that no half-typed state is replayed.
  for (const { before, after, calls: made } of steps) {
    if (!made) continue
    calls.push(typedBetween(reached, before.doc), made)
    reached = after.doc
  }
  return [...calls.flat(), ...typedBetween(reached, steps.at(-1)?.after.doc ?? reached)]
}

function typedBetween(before: MapDocument, after: MapDocument): ActionCall[] {
  const changed = changedElements(before, after)
  // The last goes first, so that what becomes of a duplicate id does not renumber its namesakes.
  const edits = changed.before.reverse().flatMap((old): ActionCall[] => {
    const now = blockByKey(after, old.key)
    const ref = refOf(before, old)
    if (!now) return [{ action: 'remove-element', in: ref }]
    return replacements(old.text, now.text).map((texts) => ({ action: 'replace-text', in: ref, ...texts }))
  })
  const added = changed.after.filter(({ key }) => !blockByKey(before, key))
  return [...edits, ...added.map(({ text }) => ({ action: 'add-top-level', xml: text }))]
}

/** One replacement of whole lines, from the first that changed to the last, with enough around it to be unique. */
function replacements(before: string, after: string): { old: string; new: string }[] {
  const [old, now] = [before.replace(LINE_BREAK, '\n'), after.replace(LINE_BREAK, '\n')]
  if (old === now) return []
  const parts = diffLines(old, now, { maxEditLength: 2000 }) ?? []
  const common = (part?: { added: boolean; removed: boolean; value: string }): number =>
    part && !part.added && !part.removed ? part.value.length : 0
  let [head, tail] = [common(parts[0]), common(parts.at(-1))]
  const stretch = (text: string): string => text.slice(head, text.length - tail)
  while (!stretch(old) || old.indexOf(stretch(old)) !== old.lastIndexOf(stretch(old))) {
    head = head > 1 ? old.lastIndexOf('\n', head - 2) + 1 : 0
    tail = old.length - (old.indexOf('\n', old.length - tail) + 1 || old.length)
  }
  return [{ old: stretch(old), new: stretch(now) }]
}
