// SARIF 2.1.0, which code hosts show as annotations.
import { isAbsolute, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { version } from '../../../../package.json'
import type { TextRange } from '../../../shared/document/lines'
import type { Severity } from '../../../shared/finding'
import type { CheckedFile, Located } from '../../../shared/report/checked-file'
import { findingData } from '../../../shared/report/data'
import { RULES } from '../../../shared/rules/list'
import { staleNote } from './text'

const LEVELS = { error: 'error', warning: 'warning', info: 'note' }
/** GitHub keeps no more of one run. */
const MOST_RESULTS = 5000

/** In a SARIF message, square brackets make a link and braces a placeholder. */
const plain = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&')

const ACCEPTED = { baselineState: 'unchanged', suppressions: [{ kind: 'external', status: 'accepted' }] }

/** Gathers the findings of several files: the gravest first, and those that a baseline accepts last. */
export class SarifLog {
  private readonly results: Record<Severity | 'accepted', object[]> = { error: [], warning: [], info: [], accepted: [] }
  private found = 0
  private stale = 0

  add({ path, findings, baseline }: CheckedFile, isShown: (finding: Located) => boolean): void {
    const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/')
    const put = (results: object[], finding: Located, state?: object): void => {
      this.found++
      if (results.length < MOST_RESULTS) results.push({ ...resultOf(uri, finding), ...state })
    }
    // SARIF wants both keys on every result of a run, or on none.
    for (const finding of findings.filter(isShown))
      put(
        this.results[finding.severity],
        finding,
        baseline && { baselineState: finding.was ? 'updated' : 'new', suppressions: [] },
      )
    for (const finding of baseline?.accepted.filter(isShown) ?? []) put(this.results.accepted, finding, ACCEPTED)
    this.stale += baseline?.stale.length ?? 0
  }

  /** Says what does not fit, if anything. */
  get omission(): string | undefined {
    if (this.found <= MOST_RESULTS) return undefined
    return `The SARIF holds the ${MOST_RESULTS} gravest of ${this.found} findings, since GitHub takes no more. "--format json" holds all.`
  }

  log(): object {
    const { error, warning, info, accepted } = this.results
    const results = [...error, ...warning, ...info, ...accepted].slice(0, MOST_RESULTS)
    const rules = RULES.map(({ name, title, help, severity, asam }) => ({
      id: name,
      shortDescription: { text: title },
      fullDescription: { text: help },
      help: { text: help },
      defaultConfiguration: { level: LEVELS[severity] },
      properties: { asam },
    }))
    const tool = { driver: { name: 'Lanewright', version, rules } }
    const notifications = [
      ...(this.omission ? [{ level: 'warning', message: { text: this.omission } }] : []),
      ...(this.stale ? [{ level: 'note', message: { text: staleNote(this.stale) } }] : []),
    ]
    const invocations = notifications.length
      ? [{ executionSuccessful: true, toolExecutionNotifications: notifications }]
      : undefined
    return {
      $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
      version: '2.1.0',
      runs: [{ tool, invocations, columnKind: 'utf16CodeUnits', results }],
    }
  }
}

function resultOf(uri: string, finding: Located): object {
  const { rule, severity, message, range, related, asam, roads, junction } = finding
  const { x, y, z, measure, unit, quantity } = findingData(finding)
  const location = ({ start, end }: TextRange): object => ({
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    },
  })
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ name }) => name === rule),
    level: LEVELS[severity],
    message: { text: plain(message) },
    locations: [location(range)],
    ...(related && { relatedLocations: [location(related)] }),
    properties: { asam, roads, junction, x, y, z, measure, unit, quantity },
  }
}
