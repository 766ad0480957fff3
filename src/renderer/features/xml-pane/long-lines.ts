// Where a very long line is shown in pieces, the margin and Go to Line still count the file's own lines and columns.
import { quickPick, type Choice } from '../../ui/quick-pick'
import { monaco, type Editor } from './monaco'
import { fromPosition, softBreaks, toPosition } from './ranges'

export function countAsInFile(editor: Editor): () => void {
  const broken = editor.createContextKey<boolean>('softBreaks', false)
  const label = (lineNumber: number): string =>
    softBreaks.continues(lineNumber) ? '' : String(fromPosition({ lineNumber, column: 1 }).line)
  const update = (): void => {
    if (broken.get() === softBreaks.any) return
    broken.set(softBreaks.any)
    editor.updateOptions({ lineNumbers: softBreaks.any ? label : 'on' })
  }
  editor.onDidChangeModelContent(update)
  update()

  const typed = (query: string): Choice[] => {
    const [line, column = 1] = query.match(/\d+/g)?.map(Number) ?? []
    if (!line) return []
    const choose = (): void => {
      editor.setPosition(toPosition({ line, column }))
      editor.revealPositionInCenter(editor.getPosition()!, monaco.editor.ScrollType.Immediate)
      editor.focus()
    }
    return [{ label: `Line ${line}, column ${column}`, choose }]
  }
  const action = editor.addAction({
    id: 'go-to-column',
    label: 'Go to Line and Column of the File…',
    precondition: 'softBreaks',
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.KeyG],
    run: () => quickPick({ placeholder: 'Go to line:column', choices: [], typed }),
  })
  return () => action.dispose()
}
