// Which findings the user sees, and which one they are looking at.
import { create } from 'zustand'
import { positionOfKey } from '../../shared/document/document'
import type { Finding, Fix, Severity } from '../../shared/finding'
import { useAnalysis } from './analysis'
import { select, useEditor } from './editor'
import { performOrSay } from './edits'
import { notify } from './notices'
import { settings } from './settings'

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info']

export const useProblemSettings = settings('problems', {
  shown: { error: true, warning: true, info: false } as Record<Severity, boolean>,
  groupBy: 'rule' as 'rule' | 'road',
  /** By file name: the signatures of findings that the user has waved away. */
  dismissed: {} as Record<string, string[]>,
})

export interface ProblemsState {
  /** Of the shown severities and not dismissed; the gravest first, then in the file's order. */
  visible: readonly Finding[]
  /** Of all that are not dismissed. */
  counts: Record<Severity, number>
  dismissedCount: number
  /** Of those that are not dismissed and have a safe fix. */
  safeCount: number
  current: Finding | undefined
  /** The finding whose fixes are on offer, and where on the screen. */
  fixing: { finding: Finding; x: number; y: number } | undefined
}

export const useProblems = create<ProblemsState>(() => ({
  visible: [],
  counts: { error: 0, warning: 0, info: 0 },
  dismissedCount: 0,
  safeCount: 0,
  current: undefined,
  fixing: undefined,
}))

/** Outlives reopening the file, and lapses when the fault itself changes. */
function signature({ rule, roads, message }: Finding): string {
  return `${rule} ${roads.join()} ${message}`
}

export function showFinding(finding: Finding): void {
  select([finding.place], 'list')
  useProblems.setState({ current: finding })
}

export function openFixes(finding: Finding, x: number, y: number): void {
  useProblems.setState({ fixing: { finding, x, y } })
}

/** A fix's paths hold for the document that it was worked out on, so it must still be on offer for the present one. */
export async function applyFix({ title, actions }: Fix): Promise<void> {
  const { engine, options, settled } = useAnalysis.getState()
  if (settled !== useEditor.getState().doc) await engine.update(useEditor.getState().doc, options)
  const same = (fix: Fix): boolean => fix.title === title && JSON.stringify(fix.actions) === JSON.stringify(actions)
  if (useAnalysis.getState().findings.some(({ fixes }) => fixes.some(same))) performOrSay(title, actions)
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

function setDismissed(change: (old: string[]) => string[]): void {
  const name = useEditor.getState().file?.name ?? ''
  useProblemSettings.setState(({ dismissed }) => ({ dismissed: { ...dismissed, [name]: change(dismissedIn(name)) } }))
}

function dismissedIn(name: string): string[] {
  const { dismissed } = useProblemSettings.getState()
  return Object.hasOwn(dismissed, name) ? dismissed[name]! : []
}

function refresh(): void {
  const { findings, settled } = useAnalysis.getState()
  const { shown } = useProblemSettings.getState()
  const dismissed = new Set(dismissedIn(useEditor.getState().file?.name ?? ''))
  const kept = dismissed.size ? findings.filter((finding) => !dismissed.has(signature(finding))) : findings

  const bySeverity: Record<Severity, Finding[]> = { error: [], warning: [], info: [] }
  let safeCount = 0
  for (const finding of kept) {
    bySeverity[finding.severity].push(finding)
    if (finding.fixes.some(({ safe }) => safe)) safeCount++
  }
  const inFileOrder = (a: Finding, b: Finding): number =>
    a.place.key === b.place.key ? 0 : positionOfKey(settled!, a.place.key) - positionOfKey(settled!, b.place.key)
  const visible = ([] as Finding[]).concat(
    ...SEVERITIES.map((severity) => (shown[severity] ? bySeverity[severity].sort(inFileOrder) : [])),
  )

  const { current } = useProblems.getState()
  useProblems.setState({
    visible,
    counts: { error: bySeverity.error.length, warning: bySeverity.warning.length, info: bySeverity.info.length },
    dismissedCount: findings.length - kept.length,
    safeCount,
    current: current && visible.some((finding) => sameFinding(finding, current)) ? current : undefined,
  })
}

/** Findings are made anew at each check, so they are compared by what they say. */
export function sameFinding(a: Finding, b: Finding | undefined): boolean {
  return (
    a === b ||
    (a.rule === b?.rule && a.place.key === b.place.key && a.place.path === b.place.path && a.message === b.message)
  )
}

useAnalysis.subscribe((state, before) => state.findings !== before.findings && refresh())
useProblemSettings.subscribe(refresh)
useEditor.subscribe(({ selection }, before) => {
  const { current } = useProblems.getState()
  if (current && selection !== before.selection && selection.at(-1) !== current.place)
    useProblems.setState({ current: undefined })
})
