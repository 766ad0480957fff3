import { openMap, OtherRootElement } from '../../shared/document/file'
import { Engine } from '../../shared/engine/engine'
import type { Finding, Severity } from '../../shared/finding'
import { Refusal } from '../../shared/refusal'
import { notOpenDrive } from '../../shared/rules/file-level/not-opendrive'
import { xmlSyntax } from '../../shared/rules/file-level/xml-syntax'
import { RULES } from '../../shared/rules/list'
import { nearestWord } from '../../shared/rules/nearest'
import type { CheckOptions } from '../../shared/rules/rule'
import { capitalised } from '../../shared/rules/words'
import { FileError, readBytes } from '../files'
import { withPool } from './pool'
import { jsonEntry } from './report/json'
import { locate, NOWHERE, type FileReport } from './report/report'
import { SarifLog } from './report/sarif'
import { findingText, summaryText, type Tally } from './report/text'
import { json, print, progress, say, UsageError } from './terminal'

export interface CheckFlags {
  format: 'text' | 'json' | 'sarif'
  ignore?: string[]
  failOn: Severity | 'never'
  revision?: number
  info?: boolean
}

const FAILING: Record<CheckFlags['failOn'], Severity[]> = {
  error: ['error'],
  warning: ['error', 'warning'],
  info: ['error', 'warning', 'info'],
  never: [],
}
/** With one of these, the file as a whole could not be judged. They cannot be ignored. */
const FATAL = [xmlSyntax.name, notOpenDrive.name]

/** Prints the findings, and returns the exit status. */
export async function runCheck(
  paths: string[],
  { format, ignore = [], failOn, revision, info }: CheckFlags,
): Promise<number> {
  for (const name of ignore) requireIgnorable(name)
  const showsInfo = info || failOn === 'info'
  const isShown = ({ severity }: Pick<Finding, 'severity'>): boolean =>
    format === 'json' || showsInfo || severity !== 'info'
  const tally: Tally = { error: 0, warning: 0, info: 0, safe: 0, files: paths.length }
  const entries: object[] = []
  const sarif = new SarifLog()
  let unreadable = false
  for (const path of paths) {
    const report = await checkFile(path, { ignore, revision }, (finding) => format !== 'json' && isShown(finding))
    for (const { severity, fixes } of report.findings) {
      tally[severity]++
      if (fixes.some(({ safe }) => safe)) tally.safe++
    }
    const fatal = report.findings.find(({ rule }) => FATAL.includes(rule))
    if (fatal) {
      const { line, column } = fatal.range.start
      say(`${path}${report.doc ? `:${line}:${column}` : ''}: ${fatal.message}`)
      unreadable = true
    }
    if (format === 'json') entries.push(jsonEntry(report))
    else if (format === 'sarif') sarif.add(path, report.findings.filter(isShown))
    else if (report.doc) for (const finding of report.findings.filter(isShown)) print(findingText(report, finding))
  }
  print(format === 'text' ? summaryText(tally, showsInfo) : json(format === 'json' ? { files: entries } : sarif.log()))
  if (sarif.omission) say(sarif.omission)
  return unreadable ? 2 : Number(FAILING[failOn].some((severity) => tally[severity]))
}

function requireIgnorable(name: string): void {
  if (FATAL.includes(name))
    throw new UsageError(`--ignore: ${name} cannot be ignored, since such a file cannot be judged.`)
  const names = RULES.map((rule) => rule.name)
  if (names.includes(name)) return
  const meant = nearestWord(name, names)?.word ?? RULES.find(({ asam }) => asam.includes(name))?.name
  throw new UsageError(
    `--ignore: there is no rule "${name}". ${meant ? `Did you mean "${meant}"?` : 'Each finding names its rule.'}`,
  )
}

async function checkFile(
  path: string,
  check: CheckOptions,
  showsRelated: (finding: Finding) => boolean,
): Promise<FileReport> {
  try {
    const { doc } = openMap(await readBytes(path))
    const findings = await withPool(doc, async (pool) => {
      const engine = new Engine(pool)
      engine.listen({ progress: progress(`Checking ${path}`) })
      await engine.update(doc, { check, once: true })
      return engine.findings
    })
    return { path, doc, findings: locate(doc, findings, showsRelated) }
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof FileError)) throw error
    const message = error instanceof FileError ? `${capitalised(error.reason)}.` : error.message
    const asam = error instanceof OtherRootElement ? notOpenDrive.asam : error instanceof Refusal ? xmlSyntax.asam : []
    const nothing = { range: NOWHERE, points: [], roads: [], junction: null, fixes: [] }
    return { path, findings: [{ rule: notOpenDrive.name, asam, severity: 'error', message, ...nothing }] }
  }
}
