import type { ComponentType } from 'react'
import type { TabName } from '../controls/layout'
import { ChangesPanel } from '../features/changes/changes-panel'
import { ExplainPanel } from '../features/explain/explain-panel'
import { HealPanel } from '../features/heal/heal-panel'
import { CrossSectionPanel } from '../features/plots/cross-section-panel'
import { ProfilePanel } from '../features/plots/profile-panel'
import { ProblemsPanel } from '../features/problems/problems-panel'

/** The panel grows to `height` pixels when its tab is chosen. */
export const BOTTOM_TABS: { id: TabName; title: string; Panel: ComponentType; height?: number }[] = [
  { id: 'problems', title: 'Problems', Panel: ProblemsPanel },
  { id: 'heal', title: 'Heal', Panel: HealPanel, height: 300 },
  { id: 'profile', title: 'Profile', Panel: ProfilePanel, height: 236 },
  { id: 'cross-section', title: 'Cross-section', Panel: CrossSectionPanel },
  { id: 'explain', title: 'Explain', Panel: ExplainPanel, height: 236 },
  { id: 'changes', title: 'Changes', Panel: ChangesPanel },
]
