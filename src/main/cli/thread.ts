import { setImmediate } from 'node:timers/promises'
import { wrapJobs } from '../../shared/engine/handover/jobs'
import { unwrapResults } from '../../shared/engine/handover/results'
import type { Parcel } from '../../shared/engine/handover/tape'
import type { Job, JobResult } from '../../shared/engine/job'
import { inlinePool } from '../../shared/engine/pool'
import { say } from './terminal'
import { takeWorker } from './workers'

/** After any answers that are waiting. */
export async function runHere(jobs: Job[]): Promise<JobResult[]> {
  await setImmediate()
  return inlinePool.run(jobs)
}

/** If its worker dies, this thread does the work. A fault of the work itself then shows here. */
export class Thread {
  private readonly worker = takeWorker()
  private readonly waiting: { jobs: Job[]; resolve(results: JobResult[] | Promise<JobResult[]>): void }[] = []
  private state: 'alive' | 'dead' | 'ended' = 'alive'

  constructor() {
    this.worker.on('message', (results: Parcel) => this.waiting.shift()?.resolve(unwrapResults(results)))
    this.worker.on('error', (error) => this.die(error.message))
    this.worker.on('exit', (status) => this.die(`exit status ${status}`))
  }

  get load(): number {
    return this.waiting.length
  }

  run(jobs: Job[]): Promise<JobResult[]> {
    if (this.state === 'dead') return runHere(jobs)
    this.worker.postMessage(wrapJobs(jobs))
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
