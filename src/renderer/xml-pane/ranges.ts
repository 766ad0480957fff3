import type { LineColumn, TextRange } from '../../shared/document/lines'
import type { monaco } from './monaco'

// Monaco normalises line ends, so it is given lines and columns, never offsets.

export function toMonaco({ start, end }: TextRange): monaco.IRange {
  return { startLineNumber: start.line, startColumn: start.column, endLineNumber: end.line, endColumn: end.column }
}

export function fromMonaco(range: monaco.IRange): TextRange {
  return {
    start: { line: range.startLineNumber, column: range.startColumn },
    end: { line: range.endLineNumber, column: range.endColumn },
  }
}

export function fromPosition({ lineNumber, column }: monaco.IPosition): LineColumn {
  return { line: lineNumber, column }
}
