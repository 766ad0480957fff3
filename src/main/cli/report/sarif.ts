// SARIF 2.1.0, which code hosts show as annotations.
import { isAbsolute, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { version } from '../../../../package.json'
import type { TextRange } from '../../../shared/document/lines'
import type { Severity } from '../../../shared/finding'
import { RULES } from '../../../shared/rules/list'
import type { Located } from './report'

const LEVELS = { error: 'error', warning: 'warning', info: 'note' }
/** GitHub keeps no more of one run. */
const MOST_RESULTS = 5000

/** In a SARIF message, square brackets make a link and braces a placeholder. */
const plain = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&')

/** Gathers the findings of several files, the gravest first. */
export class SarifLog {
  private readonly results: Record<Severity, object[]> = { error: [], warning: [], info: [] }
  private found = 0

  add(path: string, findings: Located[]): void {
    const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/')
    this.found += findings.length
    for (const finding of findings) {
      const results = this.results[finding.severity]
      if (results.length < MOST_RESULTS) results.push(resultOf(uri, finding))
    }
  }

  /** Says what does not fit, if anything. */
  get omission(): string | undefined {
    if (this.found <= MOST_RESULTS) return undefined
    return `The SARIF holds the ${MOST_RESULTS} gravest of ${this.found} findings, since GitHub takes no more. "--format json" holds all.`
  }

  log(): object {
    const { error, warning, info } = this.results
    const results = [...error, ...warning, ...info].slice(0, MOST_RESULTS)
    const rules = RULES.map(({ name, title, help, severity, asam }) => ({
      id: name,
      shortDescription: { text: title },
      fullDescription: { text: help },
      help: { text: help },
      defaultConfiguration: { level: LEVELS[severity] },
      properties: { asam },
    }))
    const tool = { driver: { name: 'Lanewright', version, rules } }
    const notifications = this.omission && [{ level: 'warning', message: { text: this.omission } }]
    const invocations = notifications && [{ executionSuccessful: true, toolExecutionNotifications: notifications }]
    return {
      $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
      version: '2.1.0',
      runs: [{ tool, invocations, columnKind: 'utf16CodeUnits', results }],
    }
  }
}

function resultOf(uri: string, { rule, severity, message, range, related, asam, roads, junction }: Located): object {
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
    properties: { asam, roads, junction },
  }
}
