// A file's findings as every output wants them: with their lines, in the file's order, and sorted out by a baseline.
import type { MapDocument } from '../document/document'
import type { TextRange } from '../document/lines'
import { markRange } from '../document/place'
import type { Finding, Severity } from '../finding'
import type { BaselineEntry } from './baseline-entry'

export interface Located extends Omit<Finding, 'place' | 'start' | 'related'> {
  range: TextRange
  related?: TextRange
  /** What a baseline accepted, where the fault has grown beyond that. */
  was?: BaselineEntry
}

export interface CheckedFile {
  path: string
  /** Absent for a file that could not be read. */
  doc?: MapDocument
  /** Those that no baseline accepts. */
  findings: Located[]
  /** Present where a baseline is used. `stale` are its entries for this file that are no longer found. */
  baseline?: { accepted: Located[]; stale: BaselineEntry[] }
}

const START = { line: 1, column: 1 }
export const NOWHERE: TextRange = { start: START, end: START }

/** Finding the related place means parsing its element, so that is done only where `showsRelated` asks for it. */
export function checkedFile(
  path: string,
  doc: MapDocument,
  findings: readonly Finding[],
  showsRelated?: (finding: Finding) => boolean,
): CheckedFile {
  const located = findings
    .map((finding) => locate(doc, finding, showsRelated?.(finding)))
    .sort(({ range: { start: a } }, { range: { start: b } }) => a.line - b.line || a.column - b.column)
  return { path, doc, findings: located }
}

export function locate(doc: MapDocument, finding: Finding, withRelated: boolean = false): Located {
  const { rule, asam, severity, message, roads, junction, fixes, points, measure, targets, place, start } = finding
  const { key, path, attribute, offset = start } = place
  const range = markRange(doc, { key, path, attribute, offset }) ?? NOWHERE
  const related = finding.related && withRelated ? markRange(doc, finding.related) : undefined
  return { rule, asam, severity, message, roads, junction, fixes, points, measure, targets, range, related }
}

export function countsOf(findings: readonly Pick<Finding, 'severity'>[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 }
  for (const { severity } of findings) counts[severity]++
  return counts
}
