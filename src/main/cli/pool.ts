import type { MapDocument } from '../../shared/document/document'
import type { Job, JobResult } from '../../shared/engine/job'
import { inlinePool, type Pool } from '../../shared/engine/pool'
import { runHere, Thread } from './thread'
import { workersFor } from './workers'

/** The main thread is busy too, so each worker holds batches in reserve until it is next served. */
const BATCHES_PER_THREAD = 3

/** Runs `work` with as many threads as the map is worth, this one among them, and ends them afterwards. */
export async function withPool<T>(doc: MapDocument, work: (pool: Pool) => Promise<T>): Promise<T> {
  const characters = doc.blocks.reduce((sum, { text }) => sum + text.length, 0)
  const count = workersFor(characters)
  if (count === 'aside') return withAside(work)
  if (!count) return work(inlinePool)
  const threads = Array.from({ length: count }, () => new Thread())
  const run = async (jobs: Job[]): Promise<JobResult[]> => {
    const idlest = threads.reduce((best, each) => (each.load < best.load ? each : best))
    // A small job is a step of a repair, which a round trip would only slow down.
    if (idlest.load < BATCHES_PER_THREAD && jobs.length > 1) return idlest.run(jobs)
    return runHere(jobs)
  }
  try {
    return await work({ size: count * BATCHES_PER_THREAD + 1, run })
  } finally {
    for (const thread of threads) thread.end()
  }
}

/** The last core gets only work for which it need not compile much twice. */
async function withAside<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
  let thread: Thread | undefined
  const aside: Pool = { size: 1, run: (jobs) => (thread ??= new Thread()).run(jobs) }
  try {
    return await work({ size: 1, run: runHere, aside })
  } finally {
    thread?.end()
  }
}
