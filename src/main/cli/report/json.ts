import type { FileReport } from './report'

export function jsonEntry({ path, findings }: FileReport): object {
  return {
    path,
    findings: findings.map(({ rule, asam, severity, message, range, roads, junction, fixes }) => ({
      rule,
      asam,
      severity,
      message,
      line: range.start.line,
      column: range.start.column,
      roads,
      junction,
      fixes: fixes.map(({ title, safe }) => ({ title, safe })),
    })),
  }
}
