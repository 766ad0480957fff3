// Which findings the user sees, and which one they are looking at.
import { create } from 'zustand'
import { shallow } from 'zustand/shallow'
import type { Page } from '../../shared/engine/pages'
import type { Finding, Fix, Severity } from '../../shared/finding'
import { memoised } from '../../shared/memo'
import { useAnalysis } from './analysis'
import { select, useEditor } from './editor'
import { performOrSay } from './edits'
import { notify } from '../ui/notices'
import { findingsIn } from './pages'
import { settings } from '../host/settings'

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info']

const NONE: readonly string[] = []

export const useProblemSettings = settings('problems', {
  shown: { error: true, warning: true, info: false } as Record<Severity, boolean>,
  groupBy: 'rule' as 'rule' | 'road',
  /** By file name: the signatures of findings that the user has waved away. */
  dismissed: {} as Record<string, string[]>,
})

export interface ProblemsState {
  /** The findings of the shown severities and not dismissed; the gravest first, then in the file's order. */
  pages: readonly Page[]
  /** Of all that are not dismissed. */
  counts: Record<Severity, number>
  dismissedCount: number
  /** Of those that are not dismissed and have a safe fix. */
  safeCount: number
  /** What is typed to narrow the list. It goes with the map. */
  filter: string
  current: Finding | undefined
  /** The last that was looked at, and all that were shown then. It outlives a fix, so that stepping goes on from there. */
  visited: { finding: Finding; pages: readonly Page[] } | undefined
  /** The finding whose fixes are on offer, and where on the screen. */
  fixing: { finding: Finding; x: number; y: number } | undefined
}

export const useProblems = create<ProblemsState>(() => ({
  pages: [],
  counts: { error: 0, warning: 0, info: 0 },
  dismissedCount: 0,
  safeCount: 0,
  filter: '',
  current: undefined,
  visited: undefined,
  fixing: undefined,
}))

/** Outlives reopening the file, and lapses when the fault itself changes. */
function signature({ rule, roads, message }: Finding): string {
  return `${rule} ${roads.join()} ${message}`
}

export function showFinding(finding: Finding): void {
  select([finding.place], 'list')
  useProblems.setState(({ pages }) => ({ current: finding, visited: { finding, pages } }))
}

export function openFixes(finding: Finding, x: number, y: number): void {
  useProblems.setState(({ pages }) => ({ fixing: { finding, x, y }, visited: { finding, pages } }))
}

/** A fix's paths hold for the document that it was worked out on, so it must still be on offer for the present one. */
export async function applyFix({ title, actions }: Fix): Promise<void> {
  const { engine, options, settled } = useAnalysis.getState()
  if (settled !== useEditor.getState().doc) await engine.update(useEditor.getState().doc, options)
  const same = (fix: Fix): boolean => fix.title === title && JSON.stringify(fix.actions) === JSON.stringify(actions)
  // A fix does what its preview showed, whatever the Follow switch says.
  const calls = actions.map((call) => ({ ...call, follow: call.follow ?? false }))
  if (engine.findings.some(({ fixes }) => fixes.some(same))) performOrSay(title, calls, { indirect: true })
  else notify('The map has changed since that fix was offered. Choose it again.', 'refusal')
}

export function dismissFinding(finding: Finding): void {
  setDismissed((old) => [...old, signature(finding)])
}

export function isDismissed(finding: Finding): boolean {
  return dismissedIn(useEditor.getState().file?.name ?? '').includes(signature(finding))
}

export function restoreDismissed(): void {
  setDismissed(() => [])
}

function setDismissed(change: (old: readonly string[]) => string[]): void {
  const name = useEditor.getState().file?.name ?? ''
  useProblemSettings.setState(({ dismissed }) => ({ dismissed: { ...dismissed, [name]: change(dismissedIn(name)) } }))
}

function dismissedIn(name: string): readonly string[] {
  const { dismissed } = useProblemSettings.getState()
  return Object.hasOwn(dismissed, name) ? dismissed[name]! : NONE
}

/** What is left of each page without those that are dismissed. */
function sieve(dismissed: readonly string[]) {
  const signatures = new Set(dismissed)
  const sift = memoised((page: Page) => {
    const kept = signatures.size ? page.filter((finding) => !signatures.has(signature(finding))) : page
    const [error, warning, info] = SEVERITIES.map((each) => kept.filter(({ severity }) => severity === each))
    const safe = kept.filter(({ fixes }) => fixes.some((fix) => fix.safe))
    return { all: page, kept, safe, error: error!, warning: warning!, info: info! }
  })
  return { dismissed, sift }
}

let held = sieve(NONE)

function refresh(): void {
  const { pages: all } = useAnalysis.getState()
  const { shown } = useProblemSettings.getState()
  const dismissed = dismissedIn(useEditor.getState().file?.name ?? '')
  if (dismissed !== held.dismissed) held = sieve(dismissed)
  const sifted = all.map(held.sift)
  const count = (kind: keyof (typeof sifted)[number]): number =>
    sifted.reduce((sum, page) => sum + page[kind].length, 0)
  const pages = SEVERITIES.filter((severity) => shown[severity])
    .flatMap((severity) => sifted.map((page) => page[severity]))
    .filter((page) => page.length)

  const before = useProblems.getState()
  useProblems.setState({
    pages: shallow(pages, before.pages) ? before.pages : pages,
    counts: { error: count('error'), warning: count('warning'), info: count('info') },
    dismissedCount: count('all') - count('kept'),
    safeCount: count('safe'),
    current: twinIn(pages, before.current) && before.current,
  })
}

/** The finding among these that says the same. */
export function twinIn(pages: readonly Page[], finding: Finding | undefined): Finding | undefined {
  return finding && findingsIn(pages, finding.place.key).find((each) => sameFinding(each, finding))
}

/** Findings are made anew at each check, so they are compared by what they say. */
export function sameFinding(a: Finding, b: Finding | undefined): boolean {
  return (
    a === b ||
    (a.rule === b?.rule && a.place.key === b.place.key && a.place.path === b.place.path && a.message === b.message)
  )
}

useAnalysis.subscribe((state, before) => state.pages !== before.pages && refresh())
useProblemSettings.subscribe(refresh)
useEditor.subscribe(({ selection, opened }, before) => {
  if (opened !== before.opened) useProblems.setState({ filter: '', visited: undefined })
  const { current } = useProblems.getState()
  if (current && selection !== before.selection && selection.at(-1) !== current.place)
    useProblems.setState({ current: undefined })
})
