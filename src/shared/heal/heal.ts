// Healing goes in passes over the sites that have errors: the safe fixes, then values, links and geometry. One repair
// can make another possible, so passes follow each other until one mends nothing.
import type { MapDocument } from '../document/document'
import type { Pool } from '../engine/pool'
import { hasSafeFix, isError, type Finding } from '../finding'
import { metres } from '../rules/words'
import { DEFAULT_WITHIN, type Healing, type HealOptions, type Leftover, type Repair } from './healing'
import { REMEDIES } from './list'
import type { Remedy } from './remedy'
import { safeRepairId, safeRepairs } from './safe-repairs'
import { siteName, siteOf } from './site'
import { Survey } from './survey'
import { NOT_WANTED, Trials, type Obstacle, type Terms } from './trials'

const STAGES = ['values', 'links', 'geometry']
/** The share of the progress that the first check stands for. Each pass takes `PASS_SHARE` of what is then left. */
const [CHECK_SHARE, PASS_SHARE] = [0.3, 0.8]
/** Safe fixes are not judged, so a pass may end with no fewer errors than an earlier one. They might also undo it. */
const SPARE_PASSES = 5
/** A repeated id gets a number after it. */
const NUMBER = / #\d+$/

/** Rejects with the signal's reason if it is aborted. */
export async function heal(
  doc: MapDocument,
  pool: Pool,
  options: HealOptions = {},
  remedies: readonly Remedy[] = REMEDIES,
): Promise<Healing> {
  const { within = DEFAULT_WITHIN, check = {}, without = [], signal, progress } = options
  const barred = new Map([...without].flatMap((id) => [id, id.replace(NUMBER, '')]).map((id) => [id, NOT_WANTED]))
  const skip = (finding: Finding): boolean =>
    !!options.skip?.(finding) || (hasSafeFix(finding) && barred.has(safeRepairId(finding)))
  const inTurn = remedies.toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage))
  const terms: Terms = { remedies: inTurn, within, barred, skip }

  const survey = new Survey(pool, check, signal)
  await survey.moveTo(doc, (share) => progress?.(CHECK_SHARE * share))
  const initial = survey.findings()
  const safe = await safeRepairs(survey, skip)
  // The safe fixes only write down the map's one reading, so moves are measured from their result.
  const fixed = survey.doc

  let done = CHECK_SHARE
  const nextPass = (): ((share: number) => void) => {
    const start = done
    return (share) => progress?.((done = Math.max(done, start + PASS_SHARE * (1 - start) * share)))
  }
  let trials = new Trials(survey, terms)
  while (initial.some(isError)) {
    await passes(survey, trials, terms, nextPass)
    if (!barClashes(trials, barred)) break
    await survey.moveTo(fixed)
    trials = new Trials(survey, terms)
  }

  const findings = survey.findings()
  const leftover = (finding: Finding): Leftover => ({
    finding,
    site: siteOf(finding),
    ...(trials.obstacleTo(finding) ?? { reason: choiceIn(finding) }),
  })
  progress?.(1)
  const left = findings.filter(isError).map(leftover)
  return { doc: survey.doc, repairs: numbered([...safe, ...trials.repairs]), left, initial, findings }
}

async function passes(
  survey: Survey,
  trials: Trials,
  { remedies, skip }: Terms,
  nextPass: () => (share: number) => void,
): Promise<void> {
  const { repairs } = trials
  for (let [fewest, spare] = [Infinity, SPARE_PASSES]; spare > 0;) {
    const [made, progress, atFirst] = [repairs.length, nextPass(), survey.errors().length]
    trials.forgetObstacles()
    for (const [turn, remedy] of remedies.entries()) {
      const errors = survey.errors().filter(({ rule }) => remedy.rules.includes(rule))
      for (const site of new Set(errors.map((error) => siteName(siteOf(error))))) {
        await trials.treat(site, remedy)
        progress(Math.max(turn / remedies.length / 2, 1 - survey.errorCount / atFirst))
      }
    }
    if (repairs.length === made) return
    for (const repair of await safeRepairs(survey, skip)) repairs.push(repair)
    if (survey.errorCount < fewest) fewest = survey.errorCount
    else spare--
  }
}

/**
 * Where two repairs together move a road too far, making one would leave the other to a second run, which would then
 * overstep the limit unawares. So neither is made. Returns whether any were newly barred.
 */
function barClashes({ clashes, repairs }: Trials, barred: Map<string, Obstacle>): boolean {
  const { size } = barred
  for (const { id, road, needs } of clashes) {
    const obstacle = { reason: `The repairs to road ${road} would together move it by ${metres(needs)}.`, needs }
    const earlier = repairs.filter(({ safe, moves }) => !safe && moves.some((move) => move.road === road))
    for (const each of [id, ...earlier.map((repair) => repair.id)]) barred.set(each, obstacle)
  }
  return barred.size > size
}

function choiceIn({ fixes }: Finding): string {
  const offers = fixes.map(({ title }) => `"${title}"`).join(' or ')
  return offers ? `Only you can say whether to choose ${offers}.` : 'Nothing in the map shows what was meant.'
}

function numbered(repairs: Repair[]): Repair[] {
  const uses = new Map<string, number>()
  return repairs.map((repair) => {
    const use = (uses.get(repair.id) ?? 0) + 1
    uses.set(repair.id, use)
    return use === 1 ? repair : { ...repair, id: `${repair.id} #${use}` }
  })
}
