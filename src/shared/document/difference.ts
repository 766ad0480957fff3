import type { Block } from './block'
import { positionOfKey, sameLayout, type MapDocument } from './document'
import { knownToShare, sharedWithParent, type Shared } from './lineage'
import { lineColumnOf, type TextRange } from './lines'
import type { Caret } from './splice'

/** `range` is in the earlier text. */
export interface TextEdit {
  range: TextRange
  text: string
}

/** The edits that turn one document's text into another's, in order. Blocks that both share are not read. */
export function textEdits(before: MapDocument, after: MapDocument): TextEdit[] {
  const edits: TextEdit[] = []
  for (const run of changedRuns(before, after)) {
    const old = joined(before, run.before)
    const now = joined(after, run.after)
    if (old === now) continue
    const most = Math.min(old.length, now.length)
    let head = 0
    while (head < most && old[head] === now[head]) head++
    while (head > 0 && (isInsidePair(old, head) || isInsidePair(now, head))) head--
    let tail = 0
    while (head + tail < most && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++
    while (tail > 0 && (isInsidePair(old, old.length - tail) || isInsidePair(now, now.length - tail))) tail--
    const start = lineColumnOf(before, advance(before, run.before[0], head))
    const end = lineColumnOf(before, advance(before, run.before[0], old.length - tail))
    edits.push({ range: { start, end }, text: now.slice(head, now.length - tail) })
  }
  return edits
}

export function sameText(a: MapDocument, b: MapDocument): boolean {
  // The same text is split in the same way, so a difference where `b` was last edited settles it.
  const { head, tail } = sharedWithParent(b) ?? { head: b.blocks.length, tail: 0 }
  for (let at = head; at < b.blocks.length - tail; at++) if (a.blocks[at]?.text !== b.blocks[at]!.text) return false
  return changedRuns(a, b).every((run) => joined(a, run.before) === joined(b, run.after))
}

/** Positions in each list of blocks, from the first to one past the last. */
export interface Run {
  before: [number, number]
  after: [number, number]
}

/** Of two different documents. */
export function sharedEnds(before: MapDocument, after: MapDocument): Shared {
  const [a, b] = [before.blocks, after.blocks]
  const most = Math.min(a.length, b.length)
  let { head, tail } = knownToShare(before, after)
  while (head + tail < most && a[head] === b[head]) head++
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++
  return { head, tail }
}

/** The stretches of blocks that two documents do not share. */
export function changedRuns(before: MapDocument, after: MapDocument): Run[] {
  if (before === after) return []
  const [a, b] = [before.blocks, after.blocks]
  const { head, tail } = sharedEnds(before, after)
  let [i, j] = [head, head]
  const [endA, endB] = [a.length - tail, b.length - tail]

  const inPlace = sameLayout(before, after)
  const positionOf = (block: Block): number => {
    const position = inPlace ? -1 : positionOfKey(after, block.key)
    return position < endB && b[position] === block ? position : -1
  }
  const runs: Run[] = []
  for (let k = i; k <= endA; k++) {
    const next = inPlace ? k : j
    const match = k === endA ? endB : a[k] === b[next] && next < endB ? next : positionOf(a[k]!)
    if (match < j) continue
    if (k > i || match > j) runs.push({ before: [i, k], after: [j, match] })
    i = k + 1
    j = match + 1
  }
  return runs
}

function joined(doc: MapDocument, [start, end]: [number, number]): string {
  return doc.blocks
    .slice(start, end)
    .map((block) => block.text)
    .join('')
}

/** No edit may start or end inside a CRLF or a surrogate pair. */
function isInsidePair(text: string, offset: number): boolean {
  return text.startsWith('\r\n', offset - 1) || (text.codePointAt(offset - 1) ?? 0) > 0xffff
}

function advance({ blocks }: MapDocument, position: number, offset: number): Caret {
  if (position === blocks.length) return { position: position - 1, offset: blocks[position - 1]!.text.length }
  while (offset > blocks[position]!.text.length) offset -= blocks[position++]!.text.length
  return { position, offset }
}

/** The top-level elements of each document that the other does not share. */
export function changedElements(before: MapDocument, after: MapDocument): Record<keyof Run, Block[]> {
  const runs = changedRuns(before, after)
  const elements = (doc: MapDocument, side: keyof Run): Block[] =>
    runs.flatMap((run) => doc.blocks.slice(...run[side])).filter(({ name }) => name)
  return { before: elements(before, 'before'), after: elements(after, 'after') }
}
