import { textEdits } from '../../../shared/document/difference'
import { textOf, type MapDocument } from '../../../shared/document/document'
import { hasLongLine } from '../../../shared/document/soft-breaks'
import { listen } from '../../editor/state'
import { applyInPlace } from './in-place'
import { monaco } from './monaco'
import type { Pane } from './pane'

/** Keeps Monaco's text and the document the same, in both directions. */
export function syncText(pane: Pane): void {
  const { code, editor } = pane
  let shown = editor.doc
  let source: 'typing' | 'document' | undefined
  const model = monaco.editor.createModel(pane.softBreaks.reset(textOf(shown)), 'xml')
  // Every way to undo in Monaco, its menu and commands too, ends in these two.
  Object.assign(model, { undo: editor.edits.undo, redo: editor.edits.redo })
  code.setModel(model)

  const from = (side: typeof source, work: () => void): void => {
    if (source) return
    source = side
    try {
      work()
    } finally {
      source = undefined
      shown = editor.doc
    }
  }
  model.onDidChangeContent(({ changes, isFlush }) => {
    const edits = isFlush ? [] : changes.map((each) => pane.followChange(each))
    from('typing', () => editor.edits.type(edits))
  })
  const show = (doc: MapDocument): void => {
    const edits = textEdits(shown, doc).map(({ range, text }) => ({ range: pane.toMonaco(range), text }))
    if (edits.some(({ text }) => hasLongLine(text))) model.setValue(pane.softBreaks.reset(textOf(doc)))
    else applyInPlace(pane, edits, shown, doc)
  }
  const catchUp = (): void => {
    const { doc } = editor
    pane.lagging = undefined
    if (doc !== shown) from('document', () => show(doc))
  }
  // A key must never land in text that is behind.
  code.onDidFocusEditorWidget(() => pane.lagging && (catchUp(), code.render()))
  const catchUpSoon = pane.deferred('idle', catchUp)
  const follow = (): void => {
    if (editor.doc === shown || !editor.edits.inGesture || code.hasWidgetFocus()) return catchUp()
    pane.lagging = shown
    catchUpSoon()
  }
  listen(editor.state, follow, pane.signal)
  pane.own(model)
}
