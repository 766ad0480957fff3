// Healing goes in passes over the sites that have errors: the safe fixes, then values, links and geometry. One repair
// can make another possible, so passes follow each other until one mends nothing.
import type { MapDocument } from '../document/document'
import type { Pool } from '../engine/pool'
import type { Finding } from '../finding'
import { isError } from '../rules/errors-around'
import { DEFAULT_WITHIN, type Healing, type HealOptions, type Leftover, type Repair } from './healing'
import { REMEDIES } from './list'
import type { Remedy } from './remedy'
import { safeRepairId, safeRepairs } from './safe-repairs'
import { identityOf, siteName, siteOf } from './site'
import { Survey } from './survey'
import { NOT_WANTED, Trials } from './trials'

const STAGES = ['values', 'links', 'geometry'] as const
/** The share of the progress that the first check stands for. Each pass takes `PASS_SHARE` of what is then left. */
const [CHECK_SHARE, PASS_SHARE] = [0.3, 0.8]
/** A repeated id gets a number after it. */
const NUMBER = / #\d+$/

/** Rejects with the signal's reason if it is aborted. */
export async function heal(
  doc: MapDocument,
  pool: Pool,
  options: HealOptions = {},
  remedies: readonly Remedy[] = REMEDIES,
): Promise<Healing> {
  const { within = DEFAULT_WITHIN, check = {}, signal, progress } = options
  const without = new Set([...(options.without ?? [])].flatMap((id) => [id, id.replace(NUMBER, '')]))
  const skip = (finding: Finding): boolean =>
    !!options.skip?.(finding) || (finding.fixes.some(({ safe }) => safe) && without.has(safeRepairId(finding)))

  const survey = new Survey(pool, check, signal)
  await survey.moveTo(doc, (share) => progress?.(CHECK_SHARE * share))
  const initial = survey.findings()
  const safe = await safeRepairs(survey, skip)
  // The safe fixes only write down the map's one reading, so moves are measured from their result.
  const trials = new Trials(survey, { remedies, within, original: survey.doc, without, skip })
  const { repairs, obstacles } = trials

  let findings = survey.findings()
  let [done, fewest] = [CHECK_SHARE, Infinity]
  while (initial.some(isError)) {
    const [before, start, share] = [repairs.length, done, PASS_SHARE * (1 - done)]
    for (const [identity, obstacle] of obstacles) if (obstacle !== NOT_WANTED) obstacles.delete(identity)
    await pass(survey, trials, remedies, (part) => progress?.((done = start + share * part)))
    if (repairs.length === before) break
    for (const repair of await safeRepairs(survey, skip)) repairs.push(repair)
    findings = survey.findings()
    // Safe fixes are not judged, and might undo what a remedy did.
    const errors = findings.filter(isError).length
    if (errors >= fewest) break
    fewest = errors
  }

  const leftover = (finding: Finding): Leftover => ({
    finding,
    site: siteOf(finding),
    ...(skip(finding) ? NOT_WANTED : (obstacles.get(identityOf(finding)) ?? { reason: choiceIn(finding) })),
  })
  progress?.(1)
  const left = findings.filter(isError).map(leftover)
  return { doc: survey.doc, repairs: numbered([...safe, ...repairs]), left, initial, findings }
}

async function pass(
  survey: Survey,
  trials: Trials,
  remedies: readonly Remedy[],
  progress: (share: number) => void,
): Promise<void> {
  for (const [index, stage] of STAGES.entries()) {
    const own = remedies.filter((remedy) => remedy.stage === stage)
    const rules = new Set(own.flatMap((remedy) => remedy.rules))
    const errors = survey.findings().filter((finding) => isError(finding) && rules.has(finding.rule))
    const sites = [...new Set(errors.map((error) => siteName(siteOf(error))))]
    for (const [done, site] of sites.entries()) {
      await trials.treat(site, own)
      progress((index + (done + 1) / sites.length) / STAGES.length)
    }
  }
}

function choiceIn({ fixes }: Finding): string {
  const offers = fixes.map(({ title }) => `"${title}"`).join(' or ')
  return `Nothing in the map shows what was meant.${offers && ` You may choose ${offers}.`}`
}

function numbered(repairs: Repair[]): Repair[] {
  const uses = new Map<string, number>()
  return repairs.map((repair) => {
    const use = (uses.get(repair.id) ?? 0) + 1
    uses.set(repair.id, use)
    return use === 1 ? repair : { ...repair, id: `${repair.id} #${use}` }
  })
}
