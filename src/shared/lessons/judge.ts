import { applyActions } from '../actions/apply'
import type { MapDocument } from '../document/document'
import { adoptText } from '../document/splice'
import { Engine, type EngineOptions } from '../engine/engine'
import type { Pool } from '../engine/pool'
import type { Finding } from '../finding'
import { Refusal } from '../refusal'
import { LaneGraph } from '../traffic/lane-graph'
import type { Task } from './lesson'

/** For each task, what it still lacks, or undefined where it is done. */
export type Verdicts = (string | undefined)[]

/** Every rule at its usual tolerance, whatever the learner has switched off. */
const OPTIONS: EngineOptions = { check: {} }

/** XML that is well-formed, but not as the standard writes it. We read much of it leniently, so a condition may hold. */
const SLIPS = new Set([
  'bad-value',
  'decimal-comma',
  'duplicate-id',
  'element-order',
  'missing-element',
  'missing-value',
  'not-allowed-here',
  'record-order',
  'unknown-name',
])

const isSlip = ({ rule, severity }: Finding): boolean => SLIPS.has(rule) && severity !== 'info'

export class Judge {
  private readonly engine: Engine
  private queue: Promise<unknown> = Promise.resolve()
  /** Which tasks were done when the map last had no slip. */
  private earned: boolean[] = []
  /** The rules that the lesson's own maps break, which are left to its conditions. */
  private excused?: Set<string>

  constructor(
    private readonly tasks: Task[],
    pool: Pool,
  ) {
    this.engine = new Engine(pool)
  }

  /** Undefined for a document that is half-typed, of which nothing can be said. */
  verdicts(doc: MapDocument): Promise<Verdicts | undefined> {
    // In turn, since the engine would skip to the newest document.
    const verdicts = this.queue.then(async () => {
      await this.engine.update(doc, OPTIONS)
      const { findings } = this.engine
      if (findings.some(({ rule }) => rule === 'xml-syntax')) return undefined
      const evidence = { doc, findings, graph: new LaneGraph(doc) }
      const lacks = this.tasks.map(({ conditions }) =>
        conditions.reduce<string | undefined>((lack, condition) => lack ?? condition(evidence), undefined),
      )
      const slip = await this.slipAmong(findings)
      if (!slip) this.earned = lacks.map((lack) => !lack)
      // A slip is put down to the task in hand, and takes no earlier tick away. With all done, that is the last.
      const stays = (i: number): boolean =>
        !lacks[i] && !!this.earned[i] && (i < lacks.length - 1 || lacks.some(Boolean))
      return slip ? lacks.map((_, i) => (stays(i) ? undefined : slip.message)) : lacks
    })
    this.queue = verdicts.catch(() => {})
    return verdicts
  }

  private async slipAmong(findings: readonly Finding[]): Promise<Finding | undefined> {
    const slips = findings.filter(isSlip)
    if (slips.length && !this.excused) {
      const excused = new Set<string>()
      for (const doc of new Set(this.tasks.flatMap(({ solution }) => [solution.before, solution.after]))) {
        await this.engine.update(doc, OPTIONS)
        for (const { rule } of this.engine.findings.filter(isSlip)) excused.add(rule)
      }
      this.excused = excused
    }
    return slips.find(({ rule }) => !this.excused!.has(rule))
  }

  /** The learner's map with a task's solution applied or, where that does not do the task, the lesson's own. */
  async solve(doc: MapDocument, index: number): Promise<{ doc: MapDocument; own: boolean }> {
    const { actions, after } = this.tasks[index]!.solution
    try {
      const solved = applyActions(doc, actions)
      const verdicts = await this.verdicts(solved)
      if (verdicts && !verdicts[index]) return { doc: solved, own: true }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
    return { doc: adoptText(doc, after), own: false }
  }
}
