import { elementRange, markRange, placeAt, samePlace } from '../../../shared/document/place'
import { select, useEditor, type EditorState } from '../../editor/editor'
import { monaco, type Editor } from './monaco'
import { fromPosition, toMonaco, toPosition } from './ranges'
import { shownDoc } from './shown'

/** Lets a held arrow key or a burst of typing pass before the tree is read. */
const CURSOR_REST_MS = 40
/** A longer element gets a bar in the margin, not a wash over the whole pane. */
const MOST_WASHED_LINES = 40
const MOST_MARKED = 200
const LINES_ABOVE = 4

/** The cursor selects the element that it is on, and the selection is highlighted and revealed. */
export function syncSelection(editor: Editor): () => void {
  const highlight = editor.createDecorationsCollection()
  let timer: ReturnType<typeof setTimeout> | undefined

  const show = (): void => {
    const { selection } = useEditor.getState()
    const ranges = selection.slice(-MOST_MARKED).flatMap((place) => elementRange(shownDoc(), place) ?? [])
    const decorations = ranges.map((range) => ({
      range: toMonaco(range),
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
    const start = place && markRange(shownDoc(), place)?.start
    if (!start) return
    const position = toPosition(start)
    editor.setPosition(position, 'selection')
    const top = editor.getTopForPosition(position.lineNumber, position.column)
    const below = top - editor.getScrollTop()
    const margin = LINES_ABOVE * editor.getOption(monaco.editor.EditorOption.lineHeight)
    if (below < margin || below > editor.getLayoutInfo().height * 0.7) editor.setScrollTop(top - 2 * margin)
  }

  const followCursor = (): void => {
    const { selection } = useEditor.getState()
    const place = placeAt(shownDoc(), fromPosition(editor.getPosition()!))
    if (selection.length > 1 || !samePlace(place, selection[0])) select(place ? [place] : [], 'xml')
  }

  editor.onDidChangeCursorPosition(({ source }) => {
    clearTimeout(timer)
    if (source !== 'selection' && source !== 'modelChange') timer = setTimeout(followCursor, CURSOR_REST_MS)
  })
  let redraw: ReturnType<typeof setTimeout> | undefined
  const stop = useEditor.subscribe((state, before) => {
    if (state.opened !== before.opened) return stop()
    clearTimeout(redraw)
    if (state.selection === before.selection) {
      redraw = setTimeout(show, CURSOR_REST_MS)
      return
    }
    show()
    // While typing is undone, the cursor stays with the text.
    const typing = state.selectionSource === 'xml' || (state.selectionSource === 'history' && editor.hasTextFocus())
    if (!typing) reveal(state)
  })
  show()
  reveal(useEditor.getState())
  // A new pane's lines are still being wrapped, so it holds on to the selection until the user or an edit moves it.
  const holding = editor.onDidContentSizeChange(() =>
    queueMicrotask(() => editor.getModel() && reveal(useEditor.getState())),
  )
  editor.onDidChangeModelContent(() => holding.dispose())
  for (const type of ['pointerdown', 'wheel', 'focusin'])
    editor
      .getContainerDomNode()
      .addEventListener(type, () => holding.dispose(), { capture: true, once: true, passive: true })
  return () => {
    clearTimeout(timer)
    clearTimeout(redraw)
    stop()
  }
}
