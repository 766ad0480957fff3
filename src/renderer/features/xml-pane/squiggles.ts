import { caretOf } from '../../../shared/document/lines'
import { markRange } from '../../../shared/document/place'
import type { Finding } from '../../../shared/finding'
import { useAnalysis } from '../../editor/analysis'
import { findingsIn } from '../../editor/pages'
import { useProblems } from '../../editor/problems'
import { monaco, type Editor } from './monaco'
import { fromMonaco, toMonaco } from './ranges'
import { shownDoc } from './shown'

const SEVERITY = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
}
/** Monaco draws no more. */
const MOST_MARKERS = 500

/** The findings in the blocks between two lines. Placing one needs its block's tree, so only these are placed. */
export function findingsBetween(range: monaco.IRange): { finding: Finding; range: monaco.IRange }[] {
  const doc = shownDoc()
  const { start, end } = fromMonaco(range)
  const [first, last] = [caretOf(doc, start).position - 1, caretOf(doc, end).position + 1]
  const { pages } = useProblems.getState()
  return doc.blocks
    .slice(Math.max(0, first), last + 1)
    .flatMap(({ key }) => findingsIn(pages, key))
    .map((finding) => ({ finding, range: toMonaco(markRange(doc, finding.place)!) }))
    .filter(
      (each) => each.range.endLineNumber >= range.startLineNumber && each.range.startLineNumber <= range.endLineNumber,
    )
}

export function showSquiggles(editor: Editor): () => void {
  let frame = 0
  const draw = (): void => {
    const visible = editor.getVisibleRanges()
    // Until the findings catch up, Monaco moves the old squiggles with the text.
    if (!visible[0] || useAnalysis.getState().settled !== shownDoc()) return
    const markers = findingsBetween(visible[0].plusRange(visible.at(-1)!))
      .slice(0, MOST_MARKERS)
      .map(({ finding, range }) => ({
        ...range,
        severity: SEVERITY[finding.severity],
        message: finding.message,
        code: finding.rule,
      }))
    monaco.editor.setModelMarkers(editor.getModel()!, 'lanewright', markers)
  }
  const soon = (): void => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(draw)
  }
  editor.onDidChangeModelContent(soon)
  editor.onDidScrollChange(soon)
  editor.onDidLayoutChange(soon)
  const stops = [
    useProblems.subscribe(soon),
    useAnalysis.subscribe(({ settled }, before) => settled !== before.settled && soon()),
  ]
  soon()
  return () => {
    cancelAnimationFrame(frame)
    for (const stop of stops) stop()
  }
}
