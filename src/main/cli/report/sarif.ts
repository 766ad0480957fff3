// SARIF 2.1.0, which code hosts show as annotations.
import { isAbsolute, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { version } from '../../../../package.json'
import type { TextRange } from '../../../shared/document/lines'
import { RULES } from '../../../shared/rules/list'
import type { FileReport } from './report'

const LEVELS = { error: 'error', warning: 'warning', info: 'note' }

/** In a SARIF message, square brackets make a link and braces a placeholder. */
const plain = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&')

export function sarifResults({ path, findings }: FileReport): object[] {
  const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/')
  const location = ({ start, end }: TextRange): object => ({
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    },
  })
  return findings.map(({ rule, severity, message, range, related, asam, roads, junction }) => ({
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ name }) => name === rule),
    level: LEVELS[severity],
    message: { text: plain(message) },
    locations: [location(range)],
    ...(related && { relatedLocations: [location(related)] }),
    properties: { asam, roads, junction },
  }))
}

export function sarifLog(results: object[]): object {
  const rules = RULES.map(({ name, title, help, severity, asam }) => ({
    id: name,
    shortDescription: { text: title },
    fullDescription: { text: help },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { asam },
  }))
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Lanewright', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  }
}
