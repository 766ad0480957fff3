import type { ComponentType } from 'react'
import { ChangesPanel } from '../changes/changes-panel'
import { ExplainPanel } from '../explain/explain-panel'
import { ProblemsPanel } from '../problems/problems-panel'

export const BOTTOM_TABS: { id: string; title: string; Panel: ComponentType }[] = [
  { id: 'problems', title: 'Problems', Panel: ProblemsPanel },
  { id: 'explain', title: 'Explain', Panel: ExplainPanel },
  { id: 'changes', title: 'Changes', Panel: ChangesPanel },
]
