import { elementRange } from '../../../../shared/document/place'
import type { MarksState } from '../../../editor/marks'
import { listen } from '../../../editor/state'
import { monaco } from '../monaco'
import type { Pane } from '../pane'

/** Marks the elements behind a step of Explain, and brings the last into view. The cursor stays where it is. */
export function showLit(pane: Pane): void {
  const { code, editor } = pane
  const marks = code.createDecorationsCollection()
  const show = ({ lit }: MarksState, before: MarksState): void => {
    if (lit === before.lit) return
    const ranges = lit.flatMap((place) => elementRange(pane.doc, place) ?? []).map((each) => pane.toMonaco(each))
    marks.set(ranges.map((range) => ({ range, options: { className: 'xml-lit' } })))
    // Typing elsewhere must not be scrolled away from.
    if (ranges.length && JSON.stringify(lit) !== JSON.stringify(before.lit))
      code.revealRangeInCenterIfOutsideViewport(ranges.at(-1)!, monaco.editor.ScrollType.Immediate)
  }
  listen(editor.marks.state, show, pane.signal)
}
