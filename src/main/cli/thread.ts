import { setImmediate } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { Job, JobResult } from '../../shared/engine/job'
import { inlinePool } from '../../shared/engine/pool'
import { say } from './terminal'

/** Runs jobs on the main thread, once it has taken in any answers from workers. */
export async function runHere(jobs: Job[]): Promise<JobResult[]> {
  await setImmediate()
  return inlinePool.run(jobs)
}

/** One worker. If it dies, the main thread runs its jobs, so an error in the jobs themselves is then thrown there. */
export class Thread {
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
    this.worker.postMessage(jobs)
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
