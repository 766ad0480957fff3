import type { ComponentType } from 'react'
import { ChangesPanel } from '../changes/changes-panel'
import { ExplainPanel } from '../explain/explain-panel'
import { CrossSectionPanel } from '../plots/cross-section-panel'
import { ProfilePanel } from '../plots/profile-panel'
import { ProblemsPanel } from '../problems/problems-panel'

/** The panel grows to `height` pixels when its tab is chosen. */
export const BOTTOM_TABS: { id: string; title: string; Panel: ComponentType; height?: number }[] = [
  { id: 'problems', title: 'Problems', Panel: ProblemsPanel },
  { id: 'profile', title: 'Profile', Panel: ProfilePanel, height: 236 },
  { id: 'cross-section', title: 'Cross-section', Panel: CrossSectionPanel },
  { id: 'explain', title: 'Explain', Panel: ExplainPanel, height: 236 },
  { id: 'changes', title: 'Changes', Panel: ChangesPanel },
]
