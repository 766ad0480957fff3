import { runJobs, type Job, type JobResult } from '../../shared/engine/job'
import type { Pool } from '../../shared/engine/pool'
import { OVER_LIMIT } from '../../shared/mesh/budget'

/** So much text takes a few milliseconds. A worker's answer would be read only after the next frame. */
const QUICK_CHARACTERS = 30_000

/** Of roads and of paving: the first batch that went to a worker, and what is left of it to practise on. */
const exercises = new Map<boolean, Job[]>()

/** Does the work of a small edit at once, on this thread, and hands the rest to `pool`. */
export function withQuickEdits(pool: Pool): Pool {
  const run = async (jobs: Job[]): Promise<JobResult[]> => {
    const results = runIfQuick(jobs)
    const paves = !!jobs[0]?.around?.slabs
    if (!results && !exercises.has(paves)) exercises.set(paves, [...jobs])
    return results ?? pool.run(jobs)
  }
  return { ...pool, run }
}

/** Code is slow the first time that it runs. So once a map is open, this thread does a few jobs again before any edit. */
export function practise(): void {
  const job = exercises.get(false)?.pop() ?? exercises.get(true)?.pop()
  if (!job) return
  runIfQuick([{ ...job, rough: false }])
  // Half-typed text goes to another parser.
  runIfQuick([{ ...job, text: job.text.slice(0, -1) }])
  setTimeout(practise)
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
