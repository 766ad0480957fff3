import { listen, type EditorState } from '../../editor/state'
import type { Pane } from './pane'

/** Where Backspace and Delete are surely meant for what has the focus. */
const OWNERS = 'input, textarea, .monaco-editor, [role=application], [role=tree]'

/**
 * The cursor selects whatever it stands in, a whole road too. After a click on some text or a button beside the pane,
 * a key that was meant for one character would delete all that. It brings the focus back instead.
 */
export function catchStrayKeys(pane: Pane): void {
  const { code, editor } = pane
  let byCursor = false
  code.onDidFocusEditorText(() => (byCursor = true))
  const noteSelection = ({ selection, selectionSource }: EditorState, before: EditorState): void => {
    if (selection !== before.selection) byCursor = selectionSource === 'xml' || code.hasWidgetFocus()
  }
  listen(editor.state, noteSelection, pane.signal)
  const onKey = (event: KeyboardEvent): void => {
    if (!byCursor || event.defaultPrevented || !/^(Backspace|Delete)$/.test(event.key)) return
    const target = event.target as Element
    if (target.closest(OWNERS)) return
    event.preventDefault()
    if (!target.closest('[role=dialog], [role=menu]')) code.focus()
  }
  // On the document, which hears a key before the commands on the window do.
  document.addEventListener('keydown', onKey, { signal: pane.signal })
}
