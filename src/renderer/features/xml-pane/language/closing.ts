// End tags and closing quotes are added as one types, in such a way that typing them too does no harm.
import { doubledEndTag, endTagAfter, opensValue } from '../../../../shared/language/closing'
import { monaco, type CodeEditor } from '../monaco'
import type { Pane } from '../pane'

/** Monaco has these events, which unlike a change of content come only from the keyboard, but does not declare them. */
type TypingEditor = CodeEditor & Record<'onWillType' | 'onDidType', monaco.IEvent<string>>

/** Completion ends a tag too, and runs this command afterwards. */
export const DROP_DOUBLED = { id: 'drop-doubled-end-tag', title: '' }

export function closeTags(pane: Pane): void {
  const { code } = pane
  const { onWillType, onDidType } = code as TypingEditor

  const hasOneCursor = (): boolean => code.getSelections()!.length === 1
  const dropDoubled = (): void => {
    const doubled = hasOneCursor() && doubledEndTag(pane.doc, pane.cursor)
    if (!doubled) return
    code.executeEdits('keyboard', [{ range: pane.toMonaco(doubled.remove), text: '' }], ([undone]) => {
      const end = undone!.range.getStartPosition().delta(0, doubled.skip)
      return [monaco.Selection.fromPositions(end)]
    })
  }
  pane.own(
    monaco.editor.registerCommand(DROP_DOUBLED.id, dropDoubled),
    onWillType((text) => {
      // Monaco by itself takes a closing quote after a sign or a space for an opening one.
      if (/^["']$/.test(text))
        code.updateOptions({ autoClosingQuotes: opensValue(pane.doc, pane.cursor) ? 'languageDefined' : 'never' })
    }),
    onDidType((text) => {
      if (text !== '>' || !hasOneCursor()) return
      const [selection, endTag] = [code.getSelection()!, endTagAfter(pane.doc, pane.cursor)]
      if (endTag) code.executeEdits('keyboard', [{ range: selection, text: endTag }], [selection])
      else dropDoubled()
    }),
  )
}
