import type { Page } from '../../../shared/engine/pages'
import type { Finding } from '../../../shared/finding'
import type { Command } from '../../controls/command'
import { useEditor } from '../../editor/editor'
import { showTab } from '../../controls/layout'
import { findingsAbout } from '../../editor/pages'
import { openFixes, showFinding, useProblems, useProblemSettings } from '../../editor/problems'
import { showCheckSettings } from './check-settings'
import { fixAllSafe, useFixingAll } from './fix-all'
import { groupFindings } from './rows'
import { stepFrom } from './step'

/** The findings about the selected block, those nearest the selected element first. */
export function findingsAtSelection(): Finding[] {
  const selected = useEditor.getState().selection.at(-1)
  if (!selected) return []
  const nearness = ({ place }: Finding): number =>
    place.key !== selected.key ? 0 : place.path === selected.path ? 3 : place.path.startsWith(selected.path) ? 2 : 1
  return findingsAbout(useProblems.getState().pages, selected.key).sort((a, b) => nearness(b) - nearness(a))
}

function stepThrough(step: 1 | -1): void {
  const { pages, filter, visited } = useProblems.getState()
  const listed = (shown: readonly Page[]): Finding[] =>
    groupFindings(shown, useProblemSettings.getState().groupBy, filter).flatMap((group) => group.findings)
  const next = stepFrom(listed(pages), listed(visited?.pages ?? []), visited?.finding, step)
  showTab('problems')
  if (next) showFinding(next)
}

const findingToFix = (): Finding | undefined => useProblems.getState().current ?? findingsAtSelection()[0]

function showFixes(): void {
  const anchor = document
    .querySelector('.monaco-editor.focused .cursor, .finding[aria-selected=true]')
    ?.getBoundingClientRect()
  // Beside the list, since the fault is shown above it.
  openFixes(findingToFix()!, anchor?.right ?? innerWidth / 3, anchor?.bottom ?? innerHeight / 3)
}

const any = (): boolean => useProblems.getState().pages.length > 0
const [menu, group] = ['Go', 'problems'] as const

export const PROBLEM_COMMANDS: Command[] = [
  { id: 'next-problem', label: 'Next Problem', menu, group, keys: ['F8'], enabled: any, run: () => stepThrough(1) },
  {
    id: 'previous-problem',
    label: 'Previous Problem',
    menu,
    group,
    keys: ['Shift+F8'],
    enabled: any,
    run: () => stepThrough(-1),
  },
  {
    id: 'show-fixes',
    label: 'Show Fixes',
    menu,
    group,
    keys: ['Mod+.'],
    enabled: () => !!findingToFix(),
    run: showFixes,
  },
  {
    id: 'fix-all',
    label: 'Fix All Safe Problems',
    menu: 'Edit',
    group: 'repair',
    enabled: () => useProblems.getState().safeCount > 0 && !useFixingAll.getState(),
    run: fixAllSafe,
  },
  { id: 'check-settings', label: 'Rules and Tolerances…', menu: 'Edit', group: 'repair', run: showCheckSettings },
]
