import { wrap } from 'comlink'
import type { Job, JobResult } from '../../../shared/engine/job'

/** Counted in ticks, not by the clock, so that a laptop's sleep is no silence. */
const SILENT_SECONDS = 60

export class WorkerDied extends Error {
  constructor(readonly how: 'failed' | 'stopped answering') {
    super(`A background worker ${how}.`)
  }
}

/** One worker. When it dies, all that waits for it fails with `WorkerDied`. */
export class Thread {
  death: WorkerDied | undefined
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  private readonly remote = wrap<(jobs: Job[]) => JobResult[]>(this.worker)
  private readonly waiting = new Set<(death: WorkerDied) => void>()
  private silence = 0
  // A worker that is ended from outside, or that hangs, sends no event.
  private readonly watchdog = setInterval(() => {
    if (this.load && ++this.silence > SILENT_SECONDS) this.die('stopped answering')
  }, 1000)

  constructor() {
    this.worker.addEventListener('messageerror', () => this.die('failed'))
    this.worker.addEventListener('error', (event) => {
      event.preventDefault()
      this.die('failed')
    })
  }

  get load(): number {
    return this.waiting.size
  }

  run(jobs: Job[]): Promise<JobResult[]> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject)
      void this.remote(jobs)
        .finally(() => {
          this.waiting.delete(reject)
          this.silence = 0
        })
        .then(resolve, reject)
    })
  }

  private die(how: WorkerDied['how']): void {
    this.death = new WorkerDied(how)
    clearInterval(this.watchdog)
    this.worker.terminate()
    for (const reject of this.waiting) reject(this.death)
    this.waiting.clear()
  }
}
