import { caretOf } from '../../../../shared/document/lines'
import { foldsOf, type FoldCache } from '../../../../shared/language/folds'
import { monaco, type Editor } from '../monaco'
import { fromMonaco, toPosition } from '../ranges'
import { shownDoc } from '../shown'
import { disposing } from './support'

const MOST_FOLDS = 65_000

const lastPieceOf = (line: number): number => toPosition({ line, column: Infinity }).lineNumber

/** A block's inner elements fold from the time that it first comes into view. */
export function foldElements(editor: Editor): () => void {
  const seen: FoldCache = new Map()
  const changed = new monaco.Emitter<monaco.languages.FoldingRangeProvider>()
  const noteVisible = (): boolean => {
    const doc = shownDoc()
    const before = seen.size
    for (const { start, end } of editor.getVisibleRanges().map(fromMonaco))
      for (const { key, breaks } of doc.blocks.slice(caretOf(doc, start).position, caretOf(doc, end).position + 1))
        if (breaks > 1 && !seen.has(key)) seen.set(key, undefined)
    return seen.size > before
  }
  const provider: monaco.languages.FoldingRangeProvider = {
    onDidChange: changed.event,
    provideFoldingRanges() {
      noteVisible()
      return foldsOf(shownDoc(), seen).map(({ start, end }) => ({ start: lastPieceOf(start), end: lastPieceOf(end) }))
    },
  }
  editor.updateOptions({ foldingMaximumRegions: MOST_FOLDS })
  return disposing(
    monaco.languages.registerFoldingRangeProvider('xml', provider),
    editor.onDidScrollChange(() => noteVisible() && changed.fire(provider)),
    changed,
  )
}
