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

/** The history holds a thousand documents, and must not hold these for each. */
const MOST_KEPT = 16
let blockStarts = new WeakMap<MapDocument, Starts>()
let made = 0

/** Hands on the blocks' lines and columns after an edit from `start` on that has moved none, as most do. */
export function keepStarts(before: MapDocument, after: MapDocument, start: number, count: number): void {
  const starts = blockStarts.get(before)
  const stays = ({ breaks, tail }: Block, i: number): boolean =>
    breaks === before.blocks[start + i]!.breaks && tail === before.blocks[start + i]!.tail
  if (starts && before.blocks.length === after.blocks.length && after.blocks.slice(start, start + count).every(stays))
    blockStarts.set(after, starts)
}

function startsOf(doc: MapDocument): Starts {
  let starts = blockStarts.get(doc)
  if (starts) return starts
  starts = { lines: new Int32Array(doc.blocks.length), columns: new Int32Array(doc.blocks.length) }
  for (let i = 0, line = 1, column = 1; i < doc.blocks.length; i++) {
    const { breaks, tail } = doc.blocks[i]!
    starts.lines[i] = line
    starts.columns[i] = column
    line += breaks
    column = tail + (breaks ? 1 : column)
  }
  if (++made % MOST_KEPT === 0) blockStarts = new WeakMap()
  blockStarts.set(doc, starts)
  return starts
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
