import { wrap } from 'comlink'
import type { Job, JobResult } from '../../shared/engine/job'
import type { Pool } from '../../shared/engine/pool'

const MAX_WORKERS = 8

/** The workers start at once, so that they are warm when a map arrives. */
export function createWorkerPool(): Pool {
  const size = Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 2)
  const workers = Array.from({ length: size }, () => ({
    run: wrap<(jobs: Job[]) => JobResult[]>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
    waiting: 0,
  }))
  return {
    size,
    async run(jobs) {
      const worker = workers.reduce((idlest, each) => (each.waiting < idlest.waiting ? each : idlest))
      worker.waiting++
      try {
        return await worker.run(jobs)
      } finally {
        worker.waiting--
      }
    },
  }
}
