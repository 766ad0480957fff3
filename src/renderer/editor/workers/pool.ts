import type { Scheduler } from '../scheduler'
import { clamp } from '../../../shared/clamp'
import type { Job, JobResult } from '../../../shared/engine/job'
import { inlinePool, type Pool } from '../../../shared/engine/pool'
import type { Notices } from '../../ui/notices'
import { Thread, WorkerDied } from './thread'

const MAX_WORKERS = 8
/** So many are handed out at once, so that the workers have more to do while the main thread is busy. */
const BATCHES = 24

/** The workers start at once, so that they have loaded when a map arrives. One that dies is replaced. */
export function createWorkerPool(notices: Notices, scheduler: Scheduler, cores: number): Pool {
  const pause = (): Promise<void> => scheduler.turn('input')
  // The window's own thread has as much to do as a worker.
  const count = clamp(cores - 1 || 1, 1, MAX_WORKERS)
  let threads = Array.from({ length: count }, () => new Thread())

  async function run(jobs: Job[], again = false): Promise<JobResult[]> {
    if (!threads.length) {
      await pause()
      return inlinePool.run(jobs)
    }
    const dead = threads.find(({ death }) => death)
    if (dead) {
      notices.say(`${dead.death!.message} Another has taken its place, and your edits are safe.`, 'refusal')
      threads = threads.map((thread) => (thread.death ? new Thread() : thread))
    }
    try {
      return await threads.reduce((idlest, each) => (each.load < idlest.load ? each : idlest)).run(jobs)
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error
      if (!again) return run(jobs, true)
      // What hangs two workers would hang the window too.
      if (error.how === 'stopped answering') throw error
      threads = []
      notices.say('Background workers cannot run. The window does their work itself, which is slower.', 'refusal')
      return run(jobs)
    }
  }
  return { size: BATCHES, run, pause }
}
