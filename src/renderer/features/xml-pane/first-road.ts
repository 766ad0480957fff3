import { lineColumnOf } from '../../../shared/document/lines'
import type { Pane } from './pane'

/** Where a licence or a long header would fill most of the pane, it opens at the first road. */
export function openAtFirstRoad(pane: Pane): void {
  const { code, editor, doc } = pane
  const position = doc.blocks.findIndex(({ name }) => name === 'road')
  if (position < 0 || editor.selection.length) return
  const start = pane.toPosition(lineColumnOf(doc, { position, offset: 0 }))
  const top = code.getTopForPosition(start.lineNumber, start.column)
  if (top < code.getLayoutInfo().height / 3) return
  code.setPosition(start, 'selection')
  code.setScrollTop(top)
}
