// Where a very long line is shown in pieces, the margin and Go to Line still count the file's own lines and columns.
import type { Choice } from '../../ui/popups'
import { monaco } from './monaco'
import type { Pane } from './pane'

export function countAsInFile(pane: Pane): void {
  const { code, editor } = pane
  const broken = code.createContextKey<boolean>('softBreaks', false)
  const label = (lineNumber: number): string =>
    pane.softBreaks.continues(lineNumber) ? '' : String(pane.fromPosition({ lineNumber, column: 1 }).line)
  const update = (): void => {
    if (broken.get() === pane.softBreaks.any) return
    broken.set(pane.softBreaks.any)
    code.updateOptions({ lineNumbers: pane.softBreaks.any ? label : 'on' })
  }
  code.onDidChangeModelContent(update)
  update()

  const typed = (query: string): Choice[] => {
    const [line, column = 1] = query.match(/\d+/g)?.map(Number) ?? []
    if (!line) return []
    const choose = (): void => {
      code.setPosition(pane.toPosition({ line, column }))
      code.revealPositionInCenter(code.getPosition()!, monaco.editor.ScrollType.Immediate)
      code.focus()
    }
    return [{ label: `Line ${line}, column ${column}`, choose }]
  }
  const action = code.addAction({
    id: 'go-to-column',
    label: 'Go to Line and Column of the File…',
    precondition: 'softBreaks',
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.KeyG],
    run: () => editor.popups.quickPick({ placeholder: 'Go to line:column', choices: [], typed }),
  })
  pane.own(action)
}
