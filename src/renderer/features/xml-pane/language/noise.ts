import { readLongNumber } from '../../../../shared/language/long-number'
import { listen } from '../../../editor/state'
import { monaco } from '../monaco'
import type { Pane } from '../pane'
import { xmlSettings } from './settings'

const QUOTED_NUMBER = String.raw`["'][-+]?\d*\.\d[\d.eE+-]*["']`
/** Monaco's visible ranges leave out a line that is only partly in view. */
const MARGIN_CHARACTERS = 400
const DIMMED = {
  inlineClassName: 'xml-noise',
  stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
}

/** Dims the digits that say nothing, in the lines that are in view. */
export function dimNoise(pane: Pane): void {
  const { code } = pane
  const marks = code.createDecorationsCollection()
  const show = pane.deferred('idle', () => {
    const inView = xmlSettings.getState().hints ? code.getVisibleRanges() : []
    const numbers = inView.flatMap((range) => numbersAround(code.getModel()!, range))
    const ranges = numbers.flatMap(({ range: { startLineNumber: line, startColumn }, matches }) => {
      const noise = readLongNumber(matches![0]!.slice(1, -1))?.noise
      return noise ? new monaco.Range(line, startColumn + 1 + noise.start, line, startColumn + 1 + noise.end) : []
    })
    // Setting them paints every line again, which most keys need not do.
    if (String(ranges) !== String(marks.getRanges())) marks.set(ranges.map((range) => ({ range, options: DIMMED })))
  })
  code.onDidScrollChange(show)
  code.onDidChangeModelContent(show)
  listen(xmlSettings, show, pane.signal)
  show()
}

function numbersAround(model: monaco.editor.ITextModel, range: monaco.Range): monaco.editor.FindMatch[] {
  const wider = monaco.Range.fromPositions(
    model.modifyPosition(range.getStartPosition(), -MARGIN_CHARACTERS),
    model.modifyPosition(range.getEndPosition(), MARGIN_CHARACTERS),
  )
  return model.findMatches(QUOTED_NUMBER, wider, true, true, null, true)
}
