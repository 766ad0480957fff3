import { clamp } from '../clamp'
import { runJobs, type Job, type JobResult } from './job'

/** Workers that hold no state. The window, the command line and tests each hand the engine their own. */
export interface Pool {
  /** How many batches are worth running at once. */
  size: number
  run(jobs: Job[]): Promise<JobResult[]>
  /** Called before each batch is taken from the end of `waiting`, which it may sort. */
  arrange?(waiting: Job[]): void
  /** Lets the caller's thread do something else, between the steps of a long check. */
  pause?(): Promise<void>
}

/** Runs jobs on the caller's thread. */
export const inlinePool: Pool = { size: 1, run: async (jobs) => runJobs(jobs) }

/** Enough text to outweigh a message's cost, and little enough that roads appear steadily. */
const BATCH_CHARACTERS = 100_000
/** Batches grow as long work goes on: to this share of the text done so far, and at most so many times the first. */
const [SHARE, LARGEST] = [1 / 16, 4]

/** Runs jobs on every worker, until all are done or `stopped` says so. */
export async function runAll(
  pool: Pool,
  jobs: Job[],
  onResults: (results: JobResult[]) => void,
  stopped: () => boolean = () => false,
): Promise<void> {
  const waiting = jobs.toReversed()
  let taken = 0
  const work = async (): Promise<void> => {
    while (waiting.length && !stopped()) {
      pool.arrange?.(waiting)
      const batch: Job[] = []
      const full = taken + clamp(SHARE * taken, BATCH_CHARACTERS, LARGEST * BATCH_CHARACTERS)
      for (; waiting.length && taken < full; taken += batch.at(-1)!.text.length) batch.push(waiting.pop()!)
      const results = await pool.run(batch)
      if (!stopped()) onResults(results)
    }
  }
  const giveUp = (error: unknown): never => {
    waiting.length = 0
    throw error
  }
  await allEnded(Array.from({ length: Math.min(pool.size, jobs.length) }, () => work().catch(giveUp)))
}

/** As `Promise.all`, but it fails only when all have ended, so that no result of failed work arrives during later work. */
export async function allEnded<T extends readonly unknown[] | []>(
  work: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
