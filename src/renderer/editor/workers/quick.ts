import { runJobs, type Job, type JobResult } from '../../../shared/engine/job'
import type { Pool } from '../../../shared/engine/pool'
import { OVER_LIMIT } from '../../../shared/mesh/budget'

/** So much text takes a few milliseconds. A worker's answer would be read only after the next frame. */
const QUICK_CHARACTERS = 30_000

/** Does the work of a small edit at once, on this thread, and hands the rest to `pool`. */
export function withQuickEdits(pool: Pool): Pool {
  return { ...pool, run: async (jobs) => runIfQuick(jobs) ?? pool.run(jobs) }
}

/** With no spare points, a mesh costs no more than its text earns. One that needs more is left to a worker. */
function runIfQuick(jobs: Job[]): JobResult[] | undefined {
  if (jobs.reduce((sum, job) => sum + weightOf(job), 0) > QUICK_CHARACTERS) return undefined
  const results = runJobs(jobs.map((job) => ({ ...job, spare: 0 })))
  return results.some(({ mesh }) => mesh?.shortfall === OVER_LIMIT) ? undefined : results
}

/** In characters, or as many as would take the same time. */
function weightOf({ text, around = {} }: Job): number {
  const { slabs = [], junction = '', boundaryRoads = [], signalRoads = [] } = around
  const texts = [text, junction, ...boundaryRoads, ...signalRoads.map((road) => road.text)]
  const characters = texts.reduce((sum, { length }) => sum + length, 0)
  return slabs.reduce((sum, { positions }) => sum + 3 * positions.length, characters)
}
