import { textEdits } from '../../../shared/document/difference'
import { textOf, type MapDocument } from '../../../shared/document/document'
import { hasLongLine } from '../../../shared/document/soft-breaks'
import { useEditor } from '../../editor/editor'
import { editKind, redo, type, undo } from '../../editor/edits'
import { unhurried } from '../../controls/hooks'
import { applyInPlace } from './in-place'
import { monaco, type Editor } from './monaco'
import { followChange, softBreaks, toMonaco } from './ranges'
import { lag } from './shown'

/** Keeps Monaco's text and the document the same, in both directions. */
export function syncText(editor: Editor): () => void {
  let shown = useEditor.getState().doc
  let source: 'typing' | 'document' | undefined
  const model = monaco.editor.createModel(softBreaks.reset(textOf(shown)), 'xml')
  // Every way to undo in Monaco, its menu and commands too, ends in these two.
  Object.assign(model, { undo, redo })
  editor.setModel(model)

  const from = (side: typeof source, work: () => void): void => {
    if (source) return
    source = side
    try {
      work()
    } finally {
      source = undefined
      shown = useEditor.getState().doc
    }
  }
  model.onDidChangeContent(({ changes, isFlush }) => {
    const edits = isFlush ? [] : changes.map(followChange)
    from('typing', () => type(edits))
  })
  const show = (doc: MapDocument): void => {
    const edits = textEdits(shown, doc).map(({ range, text }) => ({ range: toMonaco(range), text }))
    if (edits.some(({ text }) => hasLongLine(text))) model.setValue(softBreaks.reset(textOf(doc)))
    else applyInPlace(editor, edits, shown, doc)
  }
  const catchUp = (): void => {
    const { doc } = useEditor.getState()
    lag.doc = undefined
    if (doc !== shown) from('document', () => show(doc))
  }
  const showLag = (): void => {
    if (lag.doc !== shown) return
    catchUp()
    // Monaco would otherwise render in the frame of the next step.
    editor.render()
  }
  // A key must never land in text that is behind.
  editor.onDidFocusEditorWidget(showLag)
  const unsubscribe = useEditor.subscribe(({ doc, opened }, before) => {
    // Another map gets another pane.
    if (opened !== before.opened) return stop()
    if (doc === shown || editKind() !== 'step' || editor.hasWidgetFocus()) return catchUp()
    lag.doc = shown
    unhurried(showLag)
  })
  const stop = (): void => {
    lag.doc = undefined
    unsubscribe()
  }
  return () => {
    stop()
    model.dispose()
  }
}
