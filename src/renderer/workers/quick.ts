import { runJobs, type Job, type JobResult } from '../../shared/engine/job'
import type { Pool } from '../../shared/engine/pool'
import { OVER_LIMIT } from '../../shared/mesh/budget'

/** So much text takes a few milliseconds. A worker's answer would be read only after the next frame. */
const QUICK_CHARACTERS = 30_000

/** Code is slow the first time that it runs. So one batch of roads and one of paving are done here too, before any edit. */
const PRACTICE_CHARACTERS = 500_000
const practised = new Set<boolean>()

/** Does the work of a small edit at once, on this thread, and hands the rest to `pool`. */
export function withQuickEdits(pool: Pool): Pool {
  // The first roads of a large map are not kept waiting for that.
  let answered = false
  const run = async (jobs: Job[]): Promise<JobResult[]> => {
    const results = runIfQuick(jobs, answered) ?? (await pool.run(jobs))
    answered = true
    return results
  }
  return { ...pool, run }
}

/** With no spare points, a mesh costs no more than its text earns. One that needs more is left to a worker. */
function runIfQuick(jobs: Job[], mayPractise: boolean): JobResult[] | undefined {
  const paves = !!jobs[0]?.around?.slabs
  const most = mayPractise && !practised.has(paves) ? PRACTICE_CHARACTERS : QUICK_CHARACTERS
  if (jobs.reduce((sum, job) => sum + weightOf(job), 0) > most) return undefined
  practised.add(paves)
  const results = runJobs(jobs.map((job) => ({ ...job, spare: 0 })))
  return results.some(({ mesh }) => mesh?.shortfall === OVER_LIMIT) ? undefined : results
}

/** In characters, or as many as would take the same time. */
function weightOf({ text, around: { slabs = [], junction = '', boundaryRoads = [] } = {} }: Job): number {
  const characters = [text, junction, ...boundaryRoads].reduce((sum, { length }) => sum + length, 0)
  return slabs.reduce((sum, { positions }) => sum + 3 * positions.length, characters)
}
