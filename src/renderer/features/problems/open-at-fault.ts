// A map that is not well-formed opens at its fault, which would otherwise be one among hundreds of problems.
import { useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { showTab } from '../../controls/layout'
import { notify } from '../../ui/notices'
import { showFinding } from '../../editor/problems'

useAnalysis.subscribe(({ settled, engine }, before) => {
  if (!settled || before.settled) return
  const { saved, selection } = useEditor.getState()
  const fault = engine.findings.find(({ rule }) => rule === 'xml-syntax')
  if (!fault || settled !== saved || selection.length) return
  showTab('problems')
  showFinding(fault)
  notify(
    'This file is not well-formed XML. What could be read is drawn, and the cursor is at the first fault.',
    'refusal',
  )
})
