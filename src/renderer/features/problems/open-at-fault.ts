// A map that is not well-formed opens at its fault, which would otherwise be one among hundreds of problems.
import { showTab } from '../../controls/layout'
import type { Editor } from '../../editor/editor'

export function openAtFault({ state, analysis, problems, notices }: Editor): void {
  analysis.state.subscribe(({ settled }, before) => {
    if (!settled || before.settled) return
    const { saved, selection } = state.getState()
    const fault = analysis.findings.find(({ rule }) => rule === 'xml-syntax')
    if (!fault || settled !== saved || selection.length) return
    showTab('problems')
    problems.show(fault)
    notices.say(
      'This file is not well-formed XML. What could be read is drawn, and the cursor is at the first fault.',
      'refusal',
    )
  })
}
