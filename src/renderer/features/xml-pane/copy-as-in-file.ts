// Text that is copied from a line shown in pieces leaves without the breaks between them.
import type { monaco } from './monaco'
import type { Pane } from './pane'

export function copyAsInFile(pane: Pane): void {
  const { code } = pane
  const textIn = (range: monaco.IRange): string => {
    let line = range.startLineNumber
    return code
      .getModel()!
      .getValueInRange(range)
      .replace(/\r?\n/g, (lineEnd) => (pane.softBreaks.continues(++line) ? '' : lineEnd))
  }
  const { signal } = pane
  const container = code.getContainerDomNode()
  let text: string | undefined
  // Monaco fills the clipboard, and cuts, between these two.
  const read = (): void => {
    const [range, second] = code.getSelections() ?? []
    const applies = pane.softBreaks.any && code.hasTextFocus() && range && !range.isEmpty() && !second
    text = applies ? textIn(range) : undefined
  }
  const write = ({ clipboardData }: ClipboardEvent): void => {
    if (text !== undefined) clipboardData?.setData('text/plain', text)
  }
  for (const type of ['copy', 'cut'] as const) {
    container.addEventListener(type, read, { capture: true, signal })
    container.addEventListener(type, write, { signal })
  }
}
