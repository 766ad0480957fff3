import type { Finding, Fix } from '../../../shared/finding'
import { monaco } from './monaco'
import type { Pane } from './pane'
import { findingsBetween } from './squiggles'

const APPLY = 'lanewright.applyFix'
const PREVIEW = 'lanewright.previewFixes'

/** Offers the fixes of the findings on the cursor's line. */
export function offerFixes(pane: Pane): void {
  const { code, editor } = pane
  // Monaco would start this only when idle, and then show no bulb until the cursor next moves.
  code.getContribution('editor.contrib.codeActionController')
  const preview = (finding: Finding): void => {
    const { left, top } = code.getDomNode()!.getBoundingClientRect()
    const cursor = code.getScrolledVisiblePosition(code.getPosition()!)!
    editor.problems.openFixes(finding, left + cursor.left, top + cursor.top + cursor.height)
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
  pane.own(
    monaco.editor.registerCommand(APPLY, (_, fix: Fix) => editor.problems.applyFix(fix)),
    monaco.editor.registerCommand(PREVIEW, (_, finding: Finding) => pane.deferred('input', () => preview(finding))()),
    monaco.languages.registerCodeActionProvider('xml', {
      provideCodeActions(_, range) {
        const fixable = findingsBetween(pane, range).filter(({ finding }) => finding.fixes.length)
        const actions = fixable.flatMap(({ finding }) => [
          ...finding.fixes.map((fix) => quickFix(fix.title, APPLY, fix, fix.safe)),
          quickFix(fixable.length > 1 ? `Preview (${finding.rule})…` : 'Preview…', PREVIEW, finding),
        ])
        return { actions, dispose() {} }
      },
    }),
  )
}
