// Text that is copied from a line shown in pieces leaves without the breaks between them.
import type { Editor, monaco } from './monaco'
import { softBreaks } from './ranges'

export function copyAsInFile(editor: Editor): () => void {
  const textIn = (range: monaco.IRange): string => {
    let line = range.startLineNumber
    return editor
      .getModel()!
      .getValueInRange(range)
      .replace(/\r?\n/g, (lineEnd) => (softBreaks.continues(++line) ? '' : lineEnd))
  }
  const listening = new AbortController()
  const { signal } = listening
  const container = editor.getContainerDomNode()
  let text: string | undefined
  // Monaco fills the clipboard, and cuts, between these two.
  const read = (): void => {
    const [range, second] = editor.getSelections() ?? []
    const applies = softBreaks.any && editor.hasTextFocus() && range && !range.isEmpty() && !second
    text = applies ? textIn(range) : undefined
  }
  const write = ({ clipboardData }: ClipboardEvent): void => {
    if (text !== undefined) clipboardData?.setData('text/plain', text)
  }
  for (const type of ['copy', 'cut'] as const) {
    container.addEventListener(type, read, { capture: true, signal })
    container.addEventListener(type, write, { signal })
  }
  return () => listening.abort()
}
