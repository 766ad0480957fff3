// Tries what the remedies propose, and keeps a repair only if the map then has fewer errors. So healing always ends.
import { applyActions } from '../actions/apply'
import { changesBetween } from '../document/change-set'
import type { MapDocument } from '../document/document'
import type { ActionCall, Finding } from '../finding'
import { orReason } from '../refusal'
import { metres } from '../rules/words'
import type { Leftover, Move, Repair } from './healing'
import { lossBetween } from './losses'
import { movesBetween, movesSince } from './moves'
import type { Proposal, Remedy } from './remedy'
import { identityOf, siteName, siteOf } from './site'
import type { Survey } from './survey'

/** Why an error stays. */
export type Obstacle = Pick<Leftover, 'reason' | 'needs'>

export interface Terms {
  remedies: readonly Remedy[]
  within: number
  /** What `within` is measured from. */
  original: MapDocument
  without: ReadonlySet<string>
  /** Whether the user wants this finding left alone. */
  skip(finding: Finding): boolean
}

export const NOT_WANTED: Obstacle = { reason: 'Its repair was left out.' }

/** A repair brings a few faults to light that have only one reading, such as the lane links under a new road link. */
const MOST_SAFE_SEQUELS = 100

/** How the errors have changed since a trial began: by identity, how many more there are, and one of them. */
type Tally = Map<string, { count: number; error: Finding }>

export class Trials {
  /** In the order of their actions. */
  readonly repairs: Repair[] = []
  /** By the identity of the error. */
  readonly obstacles = new Map<string, Obstacle>()
  private readonly tallies: Tally[] = []
  private readonly geometry: readonly Remedy[]

  constructor(
    private readonly survey: Survey,
    private readonly terms: Terms,
  ) {
    this.geometry = terms.remedies.filter(({ stage }) => stage === 'geometry')
  }

  /** Gives each remedy its turn at a site, on the errors that `wanted` picks. */
  async treat(site: string, remedies: readonly Remedy[], wanted?: (error: Finding) => boolean): Promise<void> {
    for (const remedy of remedies) {
      const tried = new Set<string>()
      while (await this.mendOne(site, remedy, tried, wanted));
    }
  }

  private async mendOne(
    site: string,
    remedy: Remedy,
    tried: Set<string>,
    wanted: (error: Finding) => boolean = () => true,
  ): Promise<boolean> {
    const { survey, terms } = this
    const isOpen = (error: Finding): boolean =>
      !terms.skip(error) && this.obstacles.get(identityOf(error)) !== NOT_WANTED
    const errors = survey
      .errorsAt(site)
      .filter((each) => remedy.rules.includes(each.rule) && wanted(each) && isOpen(each))
    if (!errors.length) return false
    const at = { doc: survey.doc, scene: survey.scene, site: siteOf(errors[0]!), errors, within: terms.within }
    for (const proposal of remedy.propose(at)) {
      if (!('actions' in proposal)) {
        this.note(proposal.mends, { reason: proposal.reason })
        continue
      }
      const label = JSON.stringify(proposal.actions)
      if (tried.has(label) || !proposal.mends.every(isOpen)) continue
      tried.add(label)
      const id = `${remedy.name}: ${proposal.cause}`
      const obstacle = terms.without.has(id) ? NOT_WANTED : await this.attempt(id, remedy, proposal)
      if (!obstacle) return true
      this.note(proposal.mends, obstacle)
    }
    return false
  }

  /** The least distance that would do is the most use to the user, and then what stopped the best proposal. */
  private note(errors: readonly Finding[], obstacle: Obstacle): void {
    for (const identity of errors.map(identityOf)) {
      const known = this.obstacles.get(identity)
      if (!known || obstacle === NOT_WANTED || (obstacle.needs ?? Infinity) < (known.needs ?? Infinity))
        this.obstacles.set(identity, obstacle)
    }
  }

  private async attempt(id: string, remedy: Remedy, proposal: Proposal): Promise<Obstacle | undefined> {
    const { survey, repairs } = this
    await survey.pause()
    const [start, kept] = [survey.doc, repairs.length]
    const proposed = orReason(() => applyActions(start, proposal.actions))
    if (typeof proposed === 'string') return { reason: proposed }
    const loss = lossBetween(start, proposed)
    if (loss) return { reason: `"${proposal.title}" would ${loss}.` }

    const tally: Tally = new Map()
    this.tallies.push(tally)
    await this.moveTo(proposed)
    const actions = [...proposal.actions, ...(await this.safeSequels(tally))]
    repairs.push(repairOf(id, proposal, actions, movesBetween(start, survey.doc), tally))
    if (remedy.stage !== 'geometry' && growthOf(tally) >= 0) await this.closeUncovered(tally)
    const obstacle = growthOf(tally) < 0 ? this.excess(start, proposal) : this.harm(proposal, tally)
    if (obstacle) {
      await this.moveTo(start)
      repairs.length = kept
    }
    this.tallies.pop()
    return obstacle
  }

  private async moveTo(doc: MapDocument): Promise<void> {
    const { before, after } = await this.survey.moveTo(doc)
    for (const tally of this.tallies) {
      const add = (error: Finding, count: number): void => {
        const identity = identityOf(error)
        tally.set(identity, { error, count: count + (tally.get(identity)?.count ?? 0) })
      }
      for (const error of before) add(error, -1)
      for (const error of after) add(error, 1)
    }
  }

  private async safeSequels(tally: Tally): Promise<ActionCall[]> {
    const actions: ActionCall[] = []
    const tried = new Set<string>()
    while (tried.size < MOST_SAFE_SEQUELS) {
      const fixes = added(tally).flatMap((error) => (this.terms.skip(error) ? [] : error.fixes))
      const fix = fixes.find((each) => each.safe && !tried.has(JSON.stringify(each.actions)))
      if (!fix) break
      tried.add(JSON.stringify(fix.actions))
      const fixed = orReason(() => applyActions(this.survey.doc, fix.actions))
      if (typeof fixed === 'string') continue
      await this.moveTo(fixed)
      actions.push(...fix.actions)
    }
    return actions
  }

  /** A link that is put right may show a gap that was there all along, so it is judged once geometry has had its turn. */
  private async closeUncovered(tally: Tally): Promise<void> {
    const isGeometric = ({ rule }: Finding): boolean => this.geometry.some(({ rules }) => rules.includes(rule))
    if (growthOf(tally, (error) => !isGeometric(error)) >= 0) return
    const isUncovered = (error: Finding): boolean => (tally.get(identityOf(error))?.count ?? 0) > 0
    for (const site of new Set(added(tally).map((error) => siteName(siteOf(error)))))
      await this.treat(site, this.geometry, isUncovered)
  }

  private harm({ title }: Proposal, tally: Tally): Obstacle {
    const errors = added(tally)
    if (!errors.length) return { reason: `"${title}" does not mend it.` }
    const reason = `"${title}" would leave another error: ${errors[0]!.message}`
    const needs = Math.max(...errors.map((error) => this.obstacles.get(identityOf(error))?.needs ?? Infinity))
    return needs < Infinity ? { reason: `${reason} That needs a move of ${metres(needs)}.`, needs } : { reason }
  }

  private excess(start: MapDocument, { title }: Proposal): Obstacle | undefined {
    const { original, within } = this.terms
    const { replaced } = changesBetween(start, this.survey.doc)
    const moves = movesSince(
      original,
      this.survey.doc,
      replaced.map(({ after }) => after),
    )
    const furthest = moves.find(({ connecting }) => !connecting)
    if (!furthest || furthest.metres <= within) return undefined
    const needs = Math.ceil(furthest.metres * 100) / 100
    return { reason: `"${title}" would move road ${furthest.road} by ${metres(needs)}.`, needs }
  }
}

function growthOf(tally: Tally, counts: (error: Finding) => boolean = () => true): number {
  return [...tally.values()].reduce((sum, { count, error }) => sum + (counts(error) ? count : 0), 0)
}

function added(tally: Tally): Finding[] {
  return [...tally.values()].filter(({ count }) => count > 0).map(({ error }) => error)
}

function repairOf(id: string, proposal: Proposal, actions: ActionCall[], moves: Move[], tally: Tally): Repair {
  const { title, reason, mends } = proposal
  const mended = [...tally.values()].filter(({ count }) => count < 0).map(({ error }) => error)
  return {
    id,
    site: siteOf(mends[0]!),
    title,
    reason,
    safe: false,
    rules: [...new Set(mended.map(({ rule }) => rule))],
    roads: [...new Set([...mends.flatMap(({ roads }) => roads), ...moves.map(({ road }) => road)])],
    points: mends.flatMap(({ points }) => points),
    moves,
    actions,
  }
}
