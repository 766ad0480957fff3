import type { Finding, Fix } from '../../../shared/finding'
import { applyFix, openFixes } from '../../editor/problems'
import { monaco, type Editor } from './monaco'
import { findingsBetween } from './squiggles'

const APPLY = 'lanewright.applyFix'
const PREVIEW = 'lanewright.previewFixes'

/** Offers the fixes of the findings on the cursor's line. */
export function offerFixes(editor: Editor): () => void {
  // Monaco would start this only when idle, and then show no bulb until the cursor next moves.
  editor.getContribution('editor.contrib.codeActionController')
  const preview = (finding: Finding): void => {
    const { left, top } = editor.getDomNode()!.getBoundingClientRect()
    const cursor = editor.getScrolledVisiblePosition(editor.getPosition()!)!
    openFixes(finding, left + cursor.left, top + cursor.top + cursor.height)
  }
  const quickFix = (
    title: string,
    id: string,
    argument: unknown,
    isPreferred = false,
  ): monaco.languages.CodeAction => ({
    title,
    kind: 'quickfix',
    isPreferred,
    command: { id, title, arguments: [argument] },
  })
  const registered = [
    monaco.editor.registerCommand(APPLY, (_, fix: Fix) => applyFix(fix)),
    monaco.editor.registerCommand(PREVIEW, (_, finding: Finding) => setTimeout(preview, 0, finding)),
    monaco.languages.registerCodeActionProvider('xml', {
      provideCodeActions(_, range) {
        const fixable = findingsBetween(range).filter(({ finding }) => finding.fixes.length)
        const actions = fixable.flatMap(({ finding }) => [
          ...finding.fixes.map((fix) => quickFix(fix.title, APPLY, fix, fix.safe)),
          quickFix(fixable.length > 1 ? `Preview (${finding.rule})…` : 'Preview…', PREVIEW, finding),
        ])
        return { actions, dispose() {} }
      },
    }),
  ]
  return () => registered.forEach((each) => each.dispose())
}
