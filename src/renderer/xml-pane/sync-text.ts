import { textEdits } from '../../shared/document/difference'
import { textOf } from '../../shared/document/document'
import { useEditor } from '../store/editor'
import { redo, type, undo } from '../store/edits'
import { monaco, type Editor } from './monaco'
import { fromMonaco, toMonaco } from './ranges'

/** Keeps Monaco's text and the document the same, in both directions. */
export function syncText(editor: Editor): () => void {
  let shown = useEditor.getState().doc
  let source: 'typing' | 'document' | undefined
  const model = monaco.editor.createModel(textOf(shown), 'xml')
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
  model.onDidChangeContent(({ changes }) =>
    from('typing', () => type(changes.map(({ range, text }) => ({ range: fromMonaco(range), text })))),
  )
  const stop = useEditor.subscribe(({ doc, opened }, before) => {
    // Another map gets another pane.
    if (opened !== before.opened) return stop()
    if (doc !== shown)
      from('document', () =>
        model.applyEdits(textEdits(shown, doc).map(({ range, text }) => ({ range: toMonaco(range), text }))),
      )
  })
  return () => {
    stop()
    model.dispose()
  }
}
