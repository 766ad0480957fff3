import type { ComponentType } from 'react'
import { ChangesPanel } from '../changes/changes-panel'
import { ExplainPanel } from '../explain/explain-panel'
import { CrossSectionPanel } from '../plots/cross-section-panel'
import { ProfilePanel } from '../plots/profile-panel'
import { ProblemsPanel } from '../problems/problems-panel'

export const BOTTOM_TABS: { id: string; title: string; Panel: ComponentType }[] = [
  { id: 'problems', title: 'Problems', Panel: ProblemsPanel },
  { id: 'profile', title: 'Profile', Panel: ProfilePanel },
  { id: 'cross-section', title: 'Cross-section', Panel: CrossSectionPanel },
  { id: 'explain', title: 'Explain', Panel: ExplainPanel },
  { id: 'changes', title: 'Changes', Panel: ChangesPanel },
]
