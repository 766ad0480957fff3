import { lineStartsIn } from '../../../shared/document/block'
import type { MapDocument } from '../../../shared/document/document'
import { markRange } from '../../../shared/document/place'
import type { monaco } from './monaco'
import type { Pane } from './pane'

interface ModelEdit {
  range: monaco.IRange
  text: string
}

const linesAdded = ({ range, text }: ModelEdit): number =>
  lineStartsIn(text).length - 1 - (range.endLineNumber - range.startLineNumber)

function selectionStart(pane: Pane, doc: MapDocument): monaco.IPosition | undefined {
  const { editor } = pane
  const place = editor.selection.at(-1)
  const start = place && markRange(doc, place)?.start
  return start && pane.toPosition(start)
}

/** Applies edits so that the selection, or else the first line in view, stays put however many lines come or go above. */
export function applyInPlace(pane: Pane, edits: ModelEdit[], before: MapDocument, after: MapDocument): void {
  const { code } = pane
  const model = code.getModel()!
  const visible = code.getVisibleRanges()
  if (!visible[0] || !edits.some(linesAdded)) return model.applyEdits(edits)
  const start = selectionStart(pane, before)
  const inView = start && visible.some((range) => range.containsPosition(start))
  const line = inView ? start.lineNumber : visible[0].startLineNumber
  const offset = code.getScrollTop() - code.getTopForLineNumber(line)
  model.applyEdits(edits)

  const moved = inView ? selectionStart(pane, after) : undefined
  if (moved && !code.hasTextFocus()) code.setPosition(moved, 'selection')
  const above = edits.filter(({ range }) => range.endLineNumber < line)
  const now = moved?.lineNumber ?? above.reduce((sum, edit) => sum + linesAdded(edit), line)
  code.setScrollTop(code.getTopForLineNumber(now) + offset)
}
