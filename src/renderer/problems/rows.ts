import type { Finding } from '../../shared/finding'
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
export function groupFindings(findings: readonly Finding[], groupBy: 'rule' | 'road', filter: string): ProblemGroup[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean)
  const groups = new Map<string, ProblemGroup>()
  for (const finding of findings) {
    const text = words.length ? `${finding.rule} ${ruleTitle(finding.rule)} ${finding.message}`.toLowerCase() : ''
    if (!words.every((word) => text.includes(word))) continue
    const title = groupBy === 'rule' ? ruleTitle(finding.rule) : ownerOf(finding)
    if (!groups.get(title)?.findings.push(finding)) groups.set(title, { title, findings: [finding] })
  }
  return [...groups.values()]
}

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
