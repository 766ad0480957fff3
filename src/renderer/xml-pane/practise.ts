// Code is slow the first times that it runs. So while no map is being read, an editor that is never shown is typed in.
import { parseDocument } from '../../shared/document/document'
import { applyTyping } from '../../shared/document/typing'
import { useAnalysis } from '../store/analysis'
import { useEditor } from '../store/editor'
import { monaco } from './monaco'

type Options = monaco.editor.IStandaloneEditorConstructionOptions

const TEXT = '<road id="1">\n  <width a="3.5"/>\n</road>'
const AT = { line: 2, column: 15 }
const KEYS = 40

/** `options` are the pane's own, since Monaco shares some of them between its editors. */
export function practiseTyping(options: Options): void {
  const stop = useAnalysis.subscribe(whenIdle)
  whenIdle()

  function whenIdle(): void {
    if (useEditor.getState().file && !useAnalysis.getState().settled) return
    stop()
    setTimeout(typeUnseen, 0, options)
  }
}

function typeUnseen(options: Options): void {
  // With no language, none of the pane's helpers is asked about it.
  const model = monaco.editor.createModel(TEXT)
  const editor = monaco.editor.create(document.createElement('div'), { ...options, model })
  editor.setPosition({ lineNumber: AT.line, column: AT.column })
  const press = (left: number): void => {
    if (!left) return [editor, model].forEach((each) => each.dispose())
    editor.trigger('keyboard', left % 2 ? 'deleteLeft' : 'type', { text: '1' })
    applyTyping(parseDocument(TEXT), [{ range: { start: AT, end: AT }, text: '1' }])
    setTimeout(press, 0, left - 1)
  }
  setTimeout(press, 0, KEYS)
}
