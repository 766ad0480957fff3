import { applyActions } from '../actions/apply'
import type { MapDocument } from '../document/document'
import { adoptText } from '../document/splice'
import { Engine, type EngineOptions } from '../engine/engine'
import type { Pool } from '../engine/pool'
import { Refusal } from '../refusal'
import { LaneGraph } from '../traffic/lane-graph'
import type { Task } from './lesson'

/** For each task, what it still lacks, or undefined where it is done. */
export type Verdicts = (string | undefined)[]

/** Every rule at its usual tolerance, whatever the learner has switched off. */
const OPTIONS: EngineOptions = { check: {} }

export class Judge {
  private readonly engine: Engine
  private queue: Promise<unknown> = Promise.resolve()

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
      return this.tasks.map(({ conditions }) =>
        conditions.reduce<string | undefined>((lack, condition) => lack ?? condition(evidence), undefined),
      )
    })
    this.queue = verdicts.catch(() => {})
    return verdicts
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
