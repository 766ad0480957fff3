import { openMap, OtherRootElement, storageOf } from '../../shared/document/file'
import { Engine } from '../../shared/engine/engine'
import { hasSafeFix, type Finding, type Severity } from '../../shared/finding'
import { Refusal } from '../../shared/refusal'
import { FATAL_RULES, withBaseline } from '../../shared/report/baseline'
import { checkedFile, NOWHERE, type CheckedFile } from '../../shared/report/checked-file'
import { fileData } from '../../shared/report/data'
import type { ReportFormat } from '../../shared/report/format'
import { notOpenDrive } from '../../shared/rules/file-level/not-opendrive'
import { xmlSyntax } from '../../shared/rules/file-level/xml-syntax'
import { RULES } from '../../shared/rules/list'
import { nearestWord } from '../../shared/rules/nearest'
import type { CheckOptions, Tolerances } from '../../shared/rules/rule'
import type { TargetName } from '../../shared/rules/targets/list'
import { capitalised } from '../../shared/rules/words'
import { FileError, readBytes, writeAtomically } from '../files'
import { withPool } from './pool'
import { vetReport } from './report/report-file'
import { SarifLog } from './report/sarif'
import { findingText, staleNote, staleText, summaryText, type Tally } from './report/text'
import { asciiJson, print, progress, say, UsageError } from './terminal'
import { tolerancesIn } from './tolerances'

export interface CheckFlags extends Tolerances {
  format: 'text' | 'json' | 'sarif'
  ignore?: string[]
  failOn: Severity | 'never'
  revision?: number
  target?: TargetName[]
  info?: boolean
  baseline?: string
  report?: string
}

const FAILING: Record<CheckFlags['failOn'], Severity[]> = {
  error: ['error'],
  warning: ['error', 'warning'],
  info: ['error', 'warning', 'info'],
  never: [],
}

/** Prints the findings, and returns the exit status. */
export async function runCheck(paths: string[], flags: CheckFlags): Promise<number> {
  const { format, ignore = [], failOn, revision, target: targets, info, baseline, report } = flags
  for (const name of ignore) requireIgnorable(name)
  const reportFormat = report !== undefined && (await vetReport(report, [...paths, baseline]))
  const accepted =
    baseline !== undefined && (await (await import('./report/baseline-file')).acceptedIn(baseline, paths))
  const check = { ignore, revision, targets, tolerances: tolerancesIn(flags) }
  const showsInfo = info || failOn === 'info'
  const isShown = ({ severity }: Pick<Finding, 'severity'>): boolean => showsInfo || severity !== 'info'
  const tally: Tally = { error: 0, warning: 0, info: 0, safe: 0, accepted: 0, stale: 0, files: paths.length }
  const entries: object[] = []
  const reported: CheckedFile[] = []
  const sarif = new SarifLog()
  let unreadable = 0
  for (const [i, path] of paths.entries()) {
    const checked = await checkFile(path, check, (finding) => format !== 'json' && isShown(finding))
    const file = accepted ? withBaseline(checked, accepted[i]!, ignore) : checked
    addTo(tally, file)
    const fatal = file.findings.find(({ rule }) => FATAL_RULES.includes(rule))
    if (fatal) {
      const { line, column } = fatal.range.start
      say(`${path}${file.doc ? `:${line}:${column}` : ''}: ${fatal.message}`)
      unreadable++
    }
    if (reportFormat) reported.push(file)
    if (format === 'json') entries.push(fileData(file))
    else if (format === 'sarif') sarif.add(file, isShown)
    else if (file.doc) {
      for (const finding of file.findings.filter(isShown)) print(findingText(file, finding))
      if (file.baseline?.stale.length) print(staleText(file))
    }
  }
  if (format === 'text') print(summaryText(tally, showsInfo, !!accepted))
  else print(asciiJson(format === 'json' ? { files: entries } : sarif.log()))
  if (sarif.omission) say(sarif.omission)
  if (tally.stale && format !== 'text') say(staleNote(tally.stale))
  // Where no map could be judged, the command has failed, and an earlier report stays as it is.
  if (reportFormat && unreadable < paths.length) await writeReport(report, reportFormat, reported, check)
  return unreadable ? 2 : Number(FAILING[failOn].some((severity) => tally[severity]))
}

function addTo(tally: Tally, { findings, baseline }: CheckedFile): void {
  for (const finding of findings) {
    tally[finding.severity]++
    if (hasSafeFix(finding)) tally.safe++
  }
  tally.accepted += baseline?.accepted.length ?? 0
  tally.stale += baseline?.stale.length ?? 0
}

async function writeReport(
  path: string,
  format: ReportFormat,
  files: CheckedFile[],
  check: CheckOptions,
): Promise<void> {
  const [largest] = files.flatMap(({ doc }) => doc ?? []).sort((a, b) => b.blocks.length - a.blocks.length)
  const { checkReport } = await import('../../shared/report/report')
  await writeAtomically(path, await withPool(largest!, (pool) => checkReport(format, files, pool, { check })))
}

function requireIgnorable(name: string): void {
  if (FATAL_RULES.includes(name))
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
): Promise<CheckedFile> {
  try {
    const file = openMap(await readBytes(path))
    const { doc } = file
    const findings = await withPool(doc, async (pool) => {
      const engine = new Engine(pool)
      engine.listen({ progress: progress(`Checking ${path}`) })
      await engine.update(doc, { check: { ...check, storage: storageOf(file) }, once: true })
      return engine.findings
    })
    return checkedFile(path, doc, findings, showsRelated)
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof FileError)) throw error
    const message = error instanceof FileError ? `${capitalised(error.reason)}.` : error.message
    const asam = error instanceof OtherRootElement ? notOpenDrive.asam : error instanceof Refusal ? xmlSyntax.asam : []
    const nothing = { range: NOWHERE, points: [], roads: [], junction: null, fixes: [] }
    return { path, findings: [{ rule: notOpenDrive.name, asam, severity: 'error', message, ...nothing }] }
  }
}
