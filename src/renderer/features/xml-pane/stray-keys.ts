import { useEditor } from '../../editor/editor'
import type { Editor } from './monaco'

/** Where Backspace and Delete are surely meant for what has the focus. */
const OWNERS = 'input, textarea, .monaco-editor, [role=application], [role=tree]'

/**
 * The cursor selects whatever it stands in, a whole road too. After a click on some text or a button beside the pane,
 * a key that was meant for one character would delete all that. It brings the focus back instead.
 */
export function catchStrayKeys(editor: Editor): () => void {
  let byCursor = false
  editor.onDidFocusEditorText(() => (byCursor = true))
  const stop = useEditor.subscribe(({ selection, selectionSource }, before) => {
    if (selection !== before.selection) byCursor = selectionSource === 'xml' || editor.hasWidgetFocus()
  })
  const onKey = (event: KeyboardEvent): void => {
    if (!byCursor || event.defaultPrevented || !/^(Backspace|Delete)$/.test(event.key)) return
    const target = event.target as Element
    if (target.closest(OWNERS)) return
    event.preventDefault()
    if (!target.closest('[role=dialog], [role=menu]')) editor.focus()
  }
  // On the document, which hears a key before the commands on the window do.
  document.addEventListener('keydown', onKey)
  return () => {
    stop()
    document.removeEventListener('keydown', onKey)
  }
}
