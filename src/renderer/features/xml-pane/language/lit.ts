import { elementRange } from '../../../../shared/document/place'
import { useLit } from '../../explain/lit'
import { monaco, type Editor } from '../monaco'
import { toMonaco } from '../ranges'
import { shownDoc } from '../shown'

/** Marks the elements behind a step of Explain, and brings the last into view. The cursor stays where it is. */
export function showLit(editor: Editor): () => void {
  const marks = editor.createDecorationsCollection()
  return useLit.subscribe(({ places }, before) => {
    const ranges = places.flatMap((place) => elementRange(shownDoc(), place) ?? []).map(toMonaco)
    marks.set(ranges.map((range) => ({ range, options: { className: 'xml-lit' } })))
    // Typing elsewhere must not be scrolled away from.
    if (ranges.length && JSON.stringify(places) !== JSON.stringify(before.places))
      editor.revealRangeInCenterIfOutsideViewport(ranges.at(-1)!, monaco.editor.ScrollType.Immediate)
  })
}
