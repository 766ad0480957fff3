// End tags and closing quotes are added as one types, in such a way that typing them too does no harm.
import { doubledEndTag, endTagAfter, opensValue } from '../../../../shared/language/closing'
import { monaco, type Editor } from '../monaco'
import { fromPosition, toMonaco } from '../ranges'
import { shownDoc } from '../shown'
import { disposing } from './support'

/** Monaco has these events, which unlike a change of content come only from the keyboard, but does not declare them. */
type TypingEditor = Editor & Record<'onWillType' | 'onDidType', monaco.IEvent<string>>

/** Completion ends a tag too, and runs this command afterwards. */
export const DROP_DOUBLED = { id: 'drop-doubled-end-tag', title: '' }

export function closeTags(editor: Editor): () => void {
  const { onWillType, onDidType } = editor as TypingEditor
  const cursor = (): ReturnType<typeof fromPosition> => fromPosition(editor.getPosition()!)
  const hasOneCursor = (): boolean => editor.getSelections()!.length === 1
  const dropDoubled = (): void => {
    const doubled = hasOneCursor() && doubledEndTag(shownDoc(), cursor())
    if (!doubled) return
    editor.executeEdits('keyboard', [{ range: toMonaco(doubled.remove), text: '' }], ([undone]) => {
      const end = undone!.range.getStartPosition().delta(0, doubled.skip)
      return [monaco.Selection.fromPositions(end)]
    })
  }
  return disposing(
    monaco.editor.registerCommand(DROP_DOUBLED.id, dropDoubled),
    onWillType((text) => {
      // Monaco by itself takes a closing quote after a sign or a space for an opening one.
      if (/^["']$/.test(text))
        editor.updateOptions({ autoClosingQuotes: opensValue(shownDoc(), cursor()) ? 'languageDefined' : 'never' })
    }),
    onDidType((text) => {
      if (text !== '>' || !hasOneCursor()) return
      const [selection, endTag] = [editor.getSelection()!, endTagAfter(shownDoc(), cursor())]
      if (endTag) editor.executeEdits('keyboard', [{ range: selection, text: endTag }], [selection])
      else dropDoubled()
    }),
  )
}
