// Which findings the user sees, and which one they are looking at.
import { createStore } from 'zustand/vanilla'
import { shallow } from 'zustand/vanilla/shallow'
import type { Page } from '../../shared/engine/pages'
import type { Finding, Fix, Severity } from '../../shared/finding'
import { memoised } from '../../shared/memo'
import { settings } from '../host/settings'
import type { Analysis } from './analysis'
import type { Edits } from './edits'
import { findingsIn } from './pages'
import { listen, type EditorBase } from './state'

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info']

const NONE: readonly string[] = []

export const problemSettings = settings('problems', {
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
  current?: Finding
  /** The last that was looked at, and all that were shown then. It outlives a fix, so that stepping goes on from there. */
  visited?: { finding: Finding; pages: readonly Page[] }
  /** The finding whose fixes are on offer, and where on the screen. */
  fixing?: { finding: Finding; x: number; y: number }
}

/** Outlives reopening the file, and lapses when the fault itself changes. */
function signature({ rule, roads, message }: Finding): string {
  return `${rule} ${roads.join()} ${message}`
}

export class Problems {
  readonly state = createStore<ProblemsState>(() => ({
    pages: [],
    counts: { error: 0, warning: 0, info: 0 },
    dismissedCount: 0,
    safeCount: 0,
    filter: '',
  }))
  private sieve = sieveOf(NONE)

  constructor(
    private readonly editor: EditorBase,
    private readonly analysis: Analysis,
    private readonly edits: Edits,
  ) {
    analysis.state.subscribe(({ pages }, before) => pages !== before.pages && this.refresh())
    listen(problemSettings, () => this.refresh(), editor.signal)
    editor.state.subscribe(({ selection }, before) => {
      const { current } = this.state.getState()
      if (current && selection !== before.selection && selection.at(-1) !== current.place)
        this.state.setState({ current: undefined })
    })
  }

  show(finding: Finding): void {
    this.editor.select([finding.place], 'list')
    this.state.setState(({ pages }) => ({ current: finding, visited: { finding, pages } }))
  }

  openFixes(finding: Finding, x: number, y: number): void {
    this.state.setState(({ pages }) => ({ fixing: { finding, x, y }, visited: { finding, pages } }))
  }

  /** A fix's paths hold for the document that it was worked out on, so it must still be on offer for the present one. */
  async applyFix({ title, actions }: Fix): Promise<void> {
    const { editor, analysis, edits } = this
    if (analysis.settled !== editor.doc) await analysis.update()
    const same = (fix: Fix): boolean => fix.title === title && JSON.stringify(fix.actions) === JSON.stringify(actions)
    // A fix does what its preview showed, whatever the Follow switch says.
    const calls = actions.map((call) => ({ ...call, follow: call.follow ?? false }))
    if (analysis.settled === editor.doc && analysis.findings.some(({ fixes }) => fixes.some(same)))
      edits.performOrSay(title, calls, { indirect: true })
    else editor.notices.say('The map has changed since that fix was offered. Choose it again.', 'refusal')
  }

  dismiss(finding: Finding): void {
    this.setDismissed([...this.dismissed(), signature(finding)])
  }

  readonly isDismissed = (finding: Finding): boolean => this.dismissed().includes(signature(finding))

  readonly restoreDismissed = (): void => this.setDismissed([])

  private dismissed(): readonly string[] {
    const [{ dismissed }, { name }] = [problemSettings.getState(), this.editor.state.getState().file]
    return Object.hasOwn(dismissed, name) ? dismissed[name]! : NONE
  }

  private setDismissed(signatures: string[]): void {
    const { name } = this.editor.state.getState().file
    problemSettings.setState(({ dismissed }) => ({ dismissed: { ...dismissed, [name]: signatures } }))
  }

  private refresh(): void {
    const { shown } = problemSettings.getState()
    if (this.dismissed() !== this.sieve.dismissed) this.sieve = sieveOf(this.dismissed())
    const sifted = this.analysis.state.getState().pages.map(this.sieve.sift)
    const count = (kind: keyof (typeof sifted)[number]): number =>
      sifted.reduce((sum, page) => sum + page[kind].length, 0)
    const pages = SEVERITIES.filter((severity) => shown[severity])
      .flatMap((severity) => sifted.map((page) => page[severity]))
      .filter((page) => page.length)
    this.state.setState((before) => ({
      pages: shallow(pages, before.pages) ? before.pages : pages,
      counts: { error: count('error'), warning: count('warning'), info: count('info') },
      dismissedCount: count('all') - count('kept'),
      safeCount: count('safe'),
      current: twinIn(pages, before.current) && before.current,
    }))
  }
}

/** What is left of each page without those that are dismissed. */
function sieveOf(dismissed: readonly string[]) {
  const signatures = new Set(dismissed)
  const sift = memoised((page: Page) => {
    const kept = signatures.size ? page.filter((finding) => !signatures.has(signature(finding))) : page
    const [error, warning, info] = SEVERITIES.map((each) => kept.filter(({ severity }) => severity === each))
    const safe = kept.filter(({ fixes }) => fixes.some((fix) => fix.safe))
    return { all: page, kept, safe, error: error!, warning: warning!, info: info! }
  })
  return { dismissed, sift }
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
