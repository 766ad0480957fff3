import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { MapDocument } from '../../shared/document/document'
import { travellingLight } from '../../shared/engine/handover'
import type { Job, JobResult } from '../../shared/engine/job'
import { inlinePool, type Pool } from '../../shared/engine/pool'
import { say } from './terminal'

const MAX_THREADS = 8
/** A thread takes about as long to start and warm up as this much text takes to read. */
const CHARACTERS_PER_THREAD = 6_000_000
/** With less text than this, the JavaScript compiler is busy to the end, and puts the last core to better use. */
const CHARACTERS_FOR_LAST_CORE = 40_000_000
/** The main thread is busy too, so each worker holds batches in reserve until it is next served. */
const BATCHES_PER_THREAD = 3

/** Runs `work` with as many threads as the map is worth, this one among them, and ends them afterwards. */
export async function withPool<T>(doc: MapDocument, work: (pool: Pool) => Promise<T>): Promise<T> {
  const characters = doc.blocks.reduce((sum, { text }) => sum + text.length, 0)
  const worth = Math.min(MAX_THREADS, availableParallelism(), Math.ceil(characters / CHARACTERS_PER_THREAD))
  if (worth < 2) return work(inlinePool)
  const count = Math.min(worth, availableParallelism() - Number(characters < CHARACTERS_FOR_LAST_CORE)) - 1
  if (count < 1) return withAside(work)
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

/** After any answers that are waiting. */
async function runHere(jobs: Job[]): Promise<JobResult[]> {
  await setImmediate()
  return inlinePool.run(jobs)
}

/** If its worker dies, this thread does the work. A fault of the work itself then shows here. */
class Thread {
  private readonly worker = new Worker(new URL('./cli-worker.js', import.meta.url))
  private readonly waiting: { jobs: Job[]; resolve(results: JobResult[] | Promise<JobResult[]>): void }[] = []
  private state: 'alive' | 'dead' | 'ended' = 'alive'

  constructor() {
    this.worker.on('message', (results: JobResult[]) => this.waiting.shift()?.resolve(results))
    this.worker.on('error', (error) => this.die(error.message))
    this.worker.on('exit', (status) => this.die(`exit status ${status}`))
  }

  get load(): number {
    return this.waiting.length
  }

  run(jobs: Job[]): Promise<JobResult[]> {
    if (this.state === 'dead') return runHere(jobs)
    this.worker.postMessage(travellingLight(jobs))
    return new Promise((resolve) => this.waiting.push({ jobs, resolve }))
  }

  end(): void {
    this.state = 'ended'
    void this.worker.terminate()
  }

  private die(reason: string): void {
    if (this.state !== 'alive') return
    this.state = 'dead'
    say(`a background thread failed (${reason}). The work goes on without it.`)
    for (const { jobs, resolve } of this.waiting.splice(0)) resolve(runHere(jobs))
  }
}
