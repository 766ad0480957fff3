import type { ComponentType } from 'react'
import type { TabName } from '../controls/layout'
import type { Editor } from '../editor/editor'
import { ChangesPanel } from '../features/changes/changes-panel'
import { ExplainPanel } from '../features/explain/explain-panel'
import { HealPanel } from '../features/heal/heal-panel'
import { hasImportNotes } from '../features/import/notes'
import { ImportNotesPanel } from '../features/import/notes-panel'
import { CrossSectionPanel } from '../features/plots/cross-section-panel'
import { ProfilePanel } from '../features/plots/profile-panel'
import { ProblemsPanel } from '../features/problems/problems-panel'

/** The panel grows to `height` pixels when its tab is chosen. A tab with `when` is there only for some maps. */
export const BOTTOM_TABS: {
  id: TabName
  title: string
  Panel: ComponentType
  height?: number
  when?(editor: Editor): boolean
}[] = [
  { id: 'problems', title: 'Problems', Panel: ProblemsPanel },
  { id: 'heal', title: 'Heal', Panel: HealPanel, height: 300 },
  { id: 'profile', title: 'Profile', Panel: ProfilePanel, height: 264 },
  { id: 'cross-section', title: 'Cross-section', Panel: CrossSectionPanel },
  { id: 'explain', title: 'Explain', Panel: ExplainPanel, height: 264 },
  { id: 'changes', title: 'Changes', Panel: ChangesPanel },
  { id: 'import', title: 'Import Notes', Panel: ImportNotesPanel, when: hasImportNotes },
]
