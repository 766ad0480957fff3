// Findings and repairs as JSON. Programs read these keys, so keys may be added, but none may go.
import type { MapDocument } from '../document/document'
import { short } from '../export/text'
import { UNITS, type Measure, type Point, type Severity } from '../finding'
import { DEFAULT_WITHIN, type HealOptions, type Healing } from '../heal/healing'
import { overviewOf } from '../model/overview'
import { tolerancesOf, type CheckOptions } from '../rules/rule'
import type { BaselineEntry } from './baseline-entry'
import { checkedFile, countsOf, locate, type CheckedFile, type Located } from './checked-file'

/** Of a `.json` report. It rises only if a key changes its meaning. */
export const REPORT_VERSION = 1

/** Positions are written to a tenth of a millimetre, and measures to a millionth of their unit. */
const PER_UNIT = 1e6

type Position = Record<'x' | 'y' | 'z', number | null>

export interface FindingData extends Position {
  rule: string
  asam: string[]
  severity: Severity
  message: string
  line: number
  column: number
  roads: string[]
  junction: string | null
  measure: number | null
  unit: 'm' | 'rad' | null
  quantity: Measure['quantity'] | null
  fixes: { title: string; safe: boolean }[]
  /** Present where the finding says what these readers will do. */
  targets?: string[]
  was?: BaselineEntry
}

/** A healing, with the file and the document that it began from. */
export interface HealedFile {
  path: string
  doc: MapDocument
  healing: Healing
}

export type HealTerms = Pick<HealOptions, 'within' | 'check'>

function positionOf([point]: Point[]): Position {
  return point ? { x: short(point[0]), y: short(point[1]), z: short(point[2]) } : { x: null, y: null, z: null }
}

export function findingData(finding: Located): FindingData {
  const { rule, asam, severity, message, range, roads, junction, points, fixes, targets, was } = finding
  const measure = Number.isFinite(finding.measure?.value) ? finding.measure : undefined
  return {
    rule,
    asam,
    severity,
    message,
    line: range.start.line,
    column: range.start.column,
    roads,
    junction,
    ...positionOf(points),
    measure: measure ? short(measure.value, PER_UNIT) : null,
    unit: measure ? UNITS[measure.quantity] : null,
    quantity: measure?.quantity ?? null,
    fixes: fixes.map(({ title, safe }) => ({ title, safe })),
    ...(targets && { targets }),
    ...(was && { was }),
  }
}

/** One of the `files` of `check --format json`. */
export function fileData({ path, findings, baseline }: CheckedFile): object {
  return {
    path,
    findings: findings.map(findingData),
    ...(baseline && { accepted: baseline.accepted.map(findingData), stale: baseline.stale }),
  }
}

function termsData(check: CheckOptions): object {
  const { ignore = [], revision, targets } = check
  return {
    tolerances: tolerancesOf(check),
    ignore,
    revision: revision ? `1.${revision}` : null,
    ...(targets?.length && { targets }),
  }
}

export function checkData(files: readonly CheckedFile[], check: CheckOptions): object {
  const countsIn = (some: readonly CheckedFile[]): object => ({
    ...countsOf(some.flatMap(({ findings }) => findings)),
    accepted: some.reduce((sum, { baseline }) => sum + (baseline?.accepted.length ?? 0), 0),
  })
  return {
    version: REPORT_VERSION,
    kind: 'check',
    ...termsData(check),
    counts: countsIn(files),
    files: files.map((file) => ({
      path: file.path,
      map: file.doc ? overviewOf(file.doc) : null,
      counts: countsIn([file]),
      ...fileData(file),
    })),
  }
}

export function healData(
  { path, doc, healing }: HealedFile,
  { within = DEFAULT_WITHIN, check = {} }: HealTerms,
): object {
  return {
    version: REPORT_VERSION,
    kind: 'heal',
    ...termsData(check),
    within,
    path,
    map: overviewOf(doc),
    counts: { before: countsOf(healing.initial), after: countsOf(healing.findings) },
    repairs: healing.repairs.map(({ id, site, title, reason, safe, rules, roads, points, moves, actions }) => ({
      id,
      site,
      title,
      reason,
      safe,
      rules,
      roads,
      ...positionOf(points),
      moves: moves.map(({ road, metres, connecting }) => ({ road, metres: short(metres, PER_UNIT), connecting })),
      actions,
    })),
    left: healing.left.map(({ finding, site, reason, needs }) => ({
      finding: findingData(locate(healing.doc, finding)),
      site,
      reason,
      needs: needs ?? null,
    })),
    findings: checkedFile(path, healing.doc, healing.findings).findings.map(findingData),
  }
}
