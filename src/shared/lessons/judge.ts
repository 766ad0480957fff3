import { applyActions } from '../actions/apply'
import type { MapDocument } from '../document/document'
import { adoptText } from '../document/splice'
import { Engine, type EngineOptions } from '../engine/engine'
import type { Pool } from '../engine/pool'
import type { Finding } from '../finding'
import { Refusal } from '../refusal'
import type { TargetName } from '../rules/targets/list'
import { LaneGraph } from '../traffic/lane-graph'
import type { Task } from './lesson'

/** For each task, what it still lacks, or undefined where it is done. */
export type Verdicts = (string | undefined)[]

/** They find well-formed XML that breaks the schema. Reading is lenient, so a task's conditions may hold in spite of it. */
const SCHEMA_RULES = new Set([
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

const isSchemaFault = ({ rule, severity }: Finding): boolean => SCHEMA_RULES.has(rule) && severity !== 'info'

/** Decides which of a lesson's tasks a learner's map fulfils. */
export class Judge {
  private readonly engine: Engine
  /** Every rule at its usual tolerance, whatever the learner has switched off. */
  private readonly options: EngineOptions
  private queue: Promise<unknown> = Promise.resolve()
  /** Which tasks were done when the map last had no schema fault. */
  private earned: boolean[] = []
  /** The rules that the lesson's own maps break, which are left to its conditions. */
  private excused?: Set<string>

  constructor(
    private readonly tasks: Task[],
    pool: Pool,
    targets: TargetName[] = [],
  ) {
    this.options = { check: { targets } }
    this.engine = new Engine(pool)
  }

  /** Undefined for a document that is half-typed, of which nothing can be said. */
  verdicts(doc: MapDocument): Promise<Verdicts | undefined> {
    // Calls are queued, since the engine would skip all but the newest document.
    const verdicts = this.queue.then(async () => {
      await this.engine.update(doc, this.options)
      const { findings } = this.engine
      if (findings.some(({ rule }) => rule === 'xml-syntax')) return undefined
      const evidence = { doc, findings, graph: new LaneGraph(doc) }
      const lacks = this.tasks.map(({ conditions }) =>
        conditions.reduce<string | undefined>((lack, condition) => lack ?? condition(evidence), undefined),
      )
      const fault = await this.schemaFaultAmong(findings)
      if (!fault) this.earned = lacks.map((lack) => !lack)
      // A schema fault fails the current task, or the last if all are done. Tasks that were done before it stay done.
      const stays = (i: number): boolean =>
        !lacks[i] && !!this.earned[i] && (i < lacks.length - 1 || lacks.some(Boolean))
      return fault ? lacks.map((_, i) => (stays(i) ? undefined : fault.message)) : lacks
    })
    this.queue = verdicts.catch(() => {})
    return verdicts
  }

  private async schemaFaultAmong(findings: readonly Finding[]): Promise<Finding | undefined> {
    const faults = findings.filter(isSchemaFault)
    if (faults.length && !this.excused) {
      const excused = new Set<string>()
      for (const doc of new Set(this.tasks.flatMap(({ solution }) => [solution.before, solution.after]))) {
        await this.engine.update(doc, this.options)
        for (const { rule } of this.engine.findings.filter(isSchemaFault)) excused.add(rule)
      }
      this.excused = excused
    }
    return faults.find(({ rule }) => !this.excused!.has(rule))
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
