// Lines and columns count from 1, in UTF-16 units, as text editors do. They are worked out only for display.
import { memoised } from '../memo'
import { lineStartsIn, type Block } from './block'
import type { MapDocument } from './document'
import type { Caret } from './splice'

export interface LineColumn {
  line: number
  column: number
}

export interface TextRange {
  start: LineColumn
  end: LineColumn
}

interface Starts {
  lines: Int32Array
  columns: Int32Array
}

/** Documents that are kept for comparing must not each hold these. */
const MOST_KEPT = 16
let blockStarts = new WeakMap<MapDocument, Starts>()
let made = 0

/** Hands on the blocks' lines and columns after an edit of `count` blocks from `start` on. Most edits move none. */
export function keepStarts(before: MapDocument, after: MapDocument, start: number, count: number): void {
  const old = blockStarts.get(before)
  if (!old) return
  const added = after.blocks.length - before.blocks.length
  const stays = ({ breaks, tail }: Block, i: number): boolean =>
    breaks === before.blocks[start + i]!.breaks && tail === before.blocks[start + i]!.tail
  if (!added && after.blocks.slice(start, start + count).every(stays)) blockStarts.set(after, old)
  else countStarts(after, { old, start, end: start + count + added })
}

function startsOf(doc: MapDocument): Starts {
  return blockStarts.get(doc) ?? countStarts(doc)
}

/** After an `edit`, only the blocks from `start` to `end` and those on their last line are read. */
function countStarts(doc: MapDocument, edit?: { old: Starts; start: number; end: number }): Starts {
  const { blocks } = doc
  const [lines, columns] = [new Int32Array(blocks.length).fill(1), new Int32Array(blocks.length).fill(1)]
  let at = Math.max(1, edit?.start ?? 1)
  if (edit) {
    lines.set(edit.old.lines.subarray(0, at))
    columns.set(edit.old.columns.subarray(0, at))
  }
  for (; at < blocks.length; at++) {
    const { breaks, tail } = blocks[at - 1]!
    lines[at] = lines[at - 1]! + breaks
    columns[at] = tail + (breaks ? 1 : columns[at - 1]!)
    if (edit && breaks && at > edit.end) {
      const rest = at - blocks.length
      const moved = lines[at]! - edit.old.lines.at(rest)!
      lines.set(edit.old.lines.subarray(rest), at)
      columns.set(edit.old.columns.subarray(rest), at)
      if (moved) for (; at < blocks.length; at++) lines[at]! += moved
      break
    }
  }
  if (++made % MOST_KEPT === 0) blockStarts = new WeakMap()
  blockStarts.set(doc, { lines, columns })
  return { lines, columns }
}

const lineStartsOf = memoised(({ text }: Block) => lineStartsIn(text))

/** The last index below `count` that passes a test which holds up to some point, or 0. */
export function lastWhere(count: number, holds: (index: number) => boolean): number {
  let low = 0
  for (let high = count - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (holds(middle)) low = middle
    else high = middle - 1
  }
  return low
}

export function lineColumnOf(doc: MapDocument, { position, offset }: Caret): LineColumn {
  const { lines, columns } = startsOf(doc)
  const starts = lineStartsOf(doc.blocks[position]!)
  const row = lastWhere(starts.length, (i) => starts[i]! <= offset)
  return { line: lines[position]! + row, column: offset - starts[row]! + (row ? 1 : columns[position]!) }
}

export function caretOf(doc: MapDocument, { line, column }: LineColumn): Caret {
  const { lines, columns } = startsOf(doc)
  const position = lastWhere(lines.length, (i) => lines[i]! < line || (lines[i] === line && columns[i]! <= column))
  const block = doc.blocks[position]!
  const row = line - lines[position]!
  const offset = (lineStartsOf(block)[row] ?? Infinity) + column - (row ? 1 : columns[position]!)
  return { position, offset: Math.min(offset, block.text.length) }
}
