import type { TextEdit } from '../../../shared/document/difference'
import type { LineColumn, TextRange } from '../../../shared/document/lines'
import { SoftBreaks } from '../../../shared/document/soft-breaks'
import type { monaco } from './monaco'

// Monaco normalises line ends, so it is given lines and columns, never offsets. It also holds very long lines in
// pieces, so every place goes through these functions.

/** Of the one pane. */
export const softBreaks = new SoftBreaks()

export function toPosition(at: LineColumn): monaco.IPosition {
  const { line, column } = softBreaks.toShown(at)
  return { lineNumber: line, column }
}

export function toMonaco(range: TextRange): monaco.IRange {
  const [start, end] = [softBreaks.toShown(range.start), softBreaks.toShown(range.end)]
  return { startLineNumber: start.line, startColumn: start.column, endLineNumber: end.line, endColumn: end.column }
}

export function fromPosition({ lineNumber, column }: monaco.IPosition): LineColumn {
  return softBreaks.fromShown({ line: lineNumber, column })
}

export function fromMonaco(range: monaco.IRange): TextRange {
  const { start, end } = shownRange(range)
  return { start: softBreaks.fromShown(start), end: softBreaks.fromShown(end) }
}

/** Call it once for each change to Monaco's text, the last in the text first. */
export function followChange({ range, text }: monaco.editor.IModelContentChange): TextEdit {
  return softBreaks.edit({ range: shownRange(range), text })
}

function shownRange(range: monaco.IRange): TextRange {
  return {
    start: { line: range.startLineNumber, column: range.startColumn },
    end: { line: range.endLineNumber, column: range.endColumn },
  }
}
