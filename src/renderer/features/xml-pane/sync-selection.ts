import { elementRange, markRange, placeAt, samePlace } from '../../../shared/document/place'
import { listen, type EditorState } from '../../editor/state'
import { monaco } from './monaco'
import type { Pane } from './pane'

/** A longer element gets a bar in the margin, not a wash over the whole pane. */
const MOST_WASHED_LINES = 40
const MOST_MARKED = 200
const LINES_ABOVE = 4

/** The cursor selects the element that it is on, and the selection is highlighted and revealed. */
export function syncSelection(pane: Pane): void {
  const { code, editor } = pane
  const highlight = code.createDecorationsCollection()
  let movedByUser = false

  const show = (): void => {
    const { selection } = editor
    const ranges = selection.slice(-MOST_MARKED).flatMap((place) => elementRange(pane.doc, place) ?? [])
    const decorations = ranges.map((range) => ({
      range: pane.toMonaco(range),
      options: {
        isWholeLine: range.start.column < 100,
        className: range.end.line - range.start.line < MOST_WASHED_LINES ? 'xml-selected' : undefined,
        linesDecorationsClassName: 'xml-selected-bar',
      },
    }))
    highlight.set(decorations)
  }

  const reveal = ({ selection }: EditorState): void => {
    const place = selection.at(-1)
    const start = place && markRange(pane.doc, place)?.start
    if (!start) return
    const position = pane.toPosition(start)
    code.setPosition(position, 'selection')
    const top = code.getTopForPosition(position.lineNumber, position.column)
    const below = top - code.getScrollTop()
    const margin = LINES_ABOVE * code.getOption(monaco.editor.EditorOption.lineHeight)
    if (below < margin || below > code.getLayoutInfo().height * 0.7) code.setScrollTop(top - 2 * margin)
  }

  // A held arrow key or a burst of typing passes before the tree is read.
  const followCursor = pane.deferred('idle', () => {
    if (!movedByUser) return
    movedByUser = false
    const { selection } = editor
    const place = placeAt(pane.doc, pane.cursor)
    if (selection.length > 1 || !samePlace(place, selection[0])) editor.select(place ? [place] : [], 'xml')
  })
  code.onDidChangeCursorPosition(({ source }) => {
    movedByUser = source !== 'selection' && source !== 'modelChange'
    if (movedByUser) followCursor()
  })
  const showSoon = pane.deferred('idle', show)
  const follow = (state: EditorState, before: EditorState): void => {
    if (state.selection === before.selection) return showSoon()
    show()
    // While typing is undone, the cursor stays with the text.
    const typing = state.selectionSource === 'xml' || (state.selectionSource === 'history' && code.hasTextFocus())
    if (!typing) reveal(state)
  }
  listen(editor.state, follow, pane.signal)
  show()
  reveal(editor.state.getState())
  // A new pane's lines are still being wrapped, so it holds on to the selection until the user or an edit moves it.
  const holding = code.onDidContentSizeChange(() =>
    queueMicrotask(() => code.getModel() && reveal(editor.state.getState())),
  )
  code.onDidChangeModelContent(() => holding.dispose())
  for (const type of ['pointerdown', 'wheel', 'focusin'])
    code
      .getContainerDomNode()
      .addEventListener(type, () => holding.dispose(), { capture: true, once: true, passive: true })
}
