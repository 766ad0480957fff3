import type { Finding } from '../../../shared/finding'
import { pushTo } from '../../../shared/lists'
import { matcherOf, ruleTitle } from './filter'

export interface ProblemGroup {
  title: string
  findings: Finding[]
}

export type ProblemRow = ProblemGroup | Finding

export function isGroup(row: ProblemRow): row is ProblemGroup {
  return 'findings' in row
}

/** The findings that pass `filter`, under headings. Both keep the order in which they came. */
export function groupFindings(
  findings: readonly Finding[],
  groupBy: keyof typeof TITLES,
  filter: string,
): ProblemGroup[] {
  const matches = matcherOf(filter)
  const groups = new Map<string, Finding[]>()
  for (const finding of matches ? findings.filter(matches) : findings) pushTo(groups, TITLES[groupBy](finding), finding)
  return Array.from(groups, ([title, members]) => ({ title, findings: members }))
}

const TITLES = { rule: ({ rule }: Finding): string => ruleTitle(rule), road: ownerOf }

/** Each heading, followed by its findings unless it is folded. */
export function rowsOf(groups: readonly ProblemGroup[], folded: readonly string[]): ProblemRow[] {
  const rows: ProblemRow[] = []
  for (const group of groups) {
    rows.push(group)
    if (!folded.includes(group.title)) for (const finding of group.findings) rows.push(finding)
  }
  return rows
}

function ownerOf({ roads: [road], junction }: Finding): string {
  return road !== undefined ? `Road ${road}` : junction !== null ? `Junction ${junction}` : 'The file'
}
