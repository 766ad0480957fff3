import type { Page } from '../../../shared/engine/pages'
import type { Finding } from '../../../shared/finding'
import { pushTo } from '../../../shared/lists'
import { memoised } from '../../../shared/memo'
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
export function groupFindings(pages: readonly Page[], groupBy: keyof typeof GROUPINGS, filter: string): ProblemGroup[] {
  const matches = matcherOf(filter)
  const lists = new Map<string, Finding[][]>()
  for (const page of pages)
    for (const [title, all] of GROUPINGS[groupBy](page)) {
      const findings = matches ? all.filter(matches) : all
      if (findings.length) pushTo(lists, title, findings)
    }
  return Array.from(lists, ([title, parts]) => ({ title, findings: ([] as Finding[]).concat(...parts) }))
}

/** Splits each page by title, once. */
function grouping(titleOf: (finding: Finding) => string): (page: Page) => Map<string, Finding[]> {
  return memoised((page) => {
    const groups = new Map<string, Finding[]>()
    for (const finding of page) pushTo(groups, titleOf(finding), finding)
    return groups
  })
}

const GROUPINGS = { rule: grouping(({ rule }) => ruleTitle(rule)), road: grouping(ownerOf) }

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
