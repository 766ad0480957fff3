import { LINE_BREAK } from './block'
import type { TextEdit } from './difference'
import type { MapDocument } from './document'
import { caretOf } from './lines'
import { splice } from './splice'
import { newlineOf } from './style'

/** Applies what a text editor reports. New line breaks are written as the file writes them. */
export function applyTyping(doc: MapDocument, edits: readonly TextEdit[]): MapDocument {
  const newline = newlineOf(doc) || '\n'
  const lastFirst = edits.toSorted(
    ({ range: a }, { range: b }) => b.start.line - a.start.line || b.start.column - a.start.column,
  )
  return lastFirst.reduce(
    (current, { range, text }) =>
      splice(current, caretOf(current, range.start), caretOf(current, range.end), text.replace(LINE_BREAK, newline)),
    doc,
  )
}
