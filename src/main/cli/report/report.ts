import type { MapDocument } from '../../../shared/document/document'
import type { TextRange } from '../../../shared/document/lines'
import { markRange } from '../../../shared/document/place'
import type { Finding } from '../../../shared/finding'

export interface Located extends Pick<
  Finding,
  'rule' | 'asam' | 'severity' | 'message' | 'roads' | 'junction' | 'fixes' | 'points'
> {
  range: TextRange
  related?: TextRange
}

export interface FileReport {
  path: string
  /** In the file's order. */
  findings: Located[]
  /** Absent for a file that could not be read. */
  doc?: MapDocument
}

const START = { line: 1, column: 1 }
export const NOWHERE: TextRange = { start: START, end: START }

/** Finding the other place means parsing its element, so that is done only where it is shown. */
export function locate(
  doc: MapDocument,
  findings: readonly Finding[],
  showsRelated: (finding: Finding) => boolean,
): Located[] {
  return findings
    .map((finding): Located => {
      const { rule, asam, severity, message, roads, junction, fixes, points, place, start } = finding
      const { key, path, attribute, offset = start } = place
      const range = markRange(doc, { key, path, attribute, offset }) ?? NOWHERE
      const related = finding.related && showsRelated(finding) ? markRange(doc, finding.related) : undefined
      return { rule, asam, severity, message, roads, junction, fixes, points, range, related }
    })
    .sort(({ range: { start: a } }, { range: { start: b } }) => a.line - b.line || a.column - b.column)
}
