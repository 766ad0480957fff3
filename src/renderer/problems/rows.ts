import type { Page } from '../../shared/engine/pages'
import type { Finding } from '../../shared/finding'
import { memoised } from '../../shared/memo'
import { RULES } from '../../shared/rules/list'

export interface ProblemGroup {
  title: string
  findings: Finding[]
}

export type ProblemRow = ProblemGroup | Finding

export function isGroup(row: ProblemRow): row is ProblemGroup {
  return 'findings' in row
}

/** The findings that hold every word of `filter`, under headings. Both keep the order in which they came. */
export function groupFindings(pages: readonly Page[], groupBy: keyof typeof GROUPINGS, filter: string): ProblemGroup[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean)
  const groups = new Map<string, ProblemGroup>()
  for (const page of pages) {
    const titles = GROUPINGS[groupBy](page)
    const texts = words.length ? textsOf(page) : []
    page.forEach((finding, i) => {
      const title = titles[i]!
      if (!words.every((word) => texts[i]!.includes(word))) return
      if (!groups.get(title)?.findings.push(finding)) groups.set(title, { title, findings: [finding] })
    })
  }
  return [...groups.values()]
}

const GROUPINGS = {
  rule: memoised((page: Page) => page.map(({ rule }) => ruleTitle(rule))),
  road: memoised((page: Page) => page.map(ownerOf)),
}

const textsOf = memoised((page: Page) =>
  page.map(({ rule, message }) => `${rule} ${ruleTitle(rule)} ${message}`.toLowerCase()),
)

/** Each heading, followed by its findings unless it is folded. */
export function rowsOf(groups: readonly ProblemGroup[], folded: readonly string[]): ProblemRow[] {
  const rows: ProblemRow[] = []
  for (const group of groups) {
    rows.push(group)
    if (!folded.includes(group.title)) for (const finding of group.findings) rows.push(finding)
  }
  return rows
}

const TITLES = new Map(RULES.map(({ name, title }) => [name, title]))

export function ruleTitle(rule: string): string {
  return TITLES.get(rule) ?? rule
}

function ownerOf({ roads: [road], junction }: Finding): string {
  return road !== undefined ? `Road ${road}` : junction !== null ? `Junction ${junction}` : 'The file'
}
