import { lineStartsIn } from '../../../shared/document/block'
import type { MapDocument } from '../../../shared/document/document'
import { markRange } from '../../../shared/document/place'
import { useEditor } from '../../editor/editor'
import type { Editor, monaco } from './monaco'
import { toPosition } from './ranges'

interface ModelEdit {
  range: monaco.IRange
  text: string
}

const linesAdded = ({ range, text }: ModelEdit): number =>
  lineStartsIn(text).length - 1 - (range.endLineNumber - range.startLineNumber)

function selectionStart(doc: MapDocument): monaco.IPosition | undefined {
  const place = useEditor.getState().selection.at(-1)
  const start = place && markRange(doc, place)?.start
  return start && toPosition(start)
}

/** Applies edits so that the selection, or else the first line in view, stays put however many lines come or go above. */
export function applyInPlace(editor: Editor, edits: ModelEdit[], before: MapDocument, after: MapDocument): void {
  const model = editor.getModel()!
  const visible = editor.getVisibleRanges()
  if (!visible[0] || !edits.some(linesAdded)) return model.applyEdits(edits)
  const start = selectionStart(before)
  const inView = start && visible.some((range) => range.containsPosition(start))
  const line = inView ? start.lineNumber : visible[0].startLineNumber
  const offset = editor.getScrollTop() - editor.getTopForLineNumber(line)
  model.applyEdits(edits)

  const moved = inView ? selectionStart(after) : undefined
  if (moved && !editor.hasTextFocus()) editor.setPosition(moved, 'selection')
  const above = edits.filter(({ range }) => range.endLineNumber < line)
  const now = moved?.lineNumber ?? above.reduce((sum, edit) => sum + linesAdded(edit), line)
  editor.setScrollTop(editor.getTopForLineNumber(now) + offset)
}
