import { clamp } from '../../../shared/clamp'
import type { Job, JobResult } from '../../../shared/engine/job'
import { inlinePool, type Pool } from '../../../shared/engine/pool'
import { notify } from '../../ui/notices'
import { nearestFirst } from './nearest-first'
import { Thread, WorkerDied } from './thread'

const MAX_WORKERS = 8
/** So many are handed out at once, so that the workers have more to do while the main thread is busy. */
const BATCHES = 24

/** The workers start at once, so that they are warm when a map arrives. One that dies is replaced. */
export function createWorkerPool(): Pool {
  // The main thread has as much to do as a worker, and every worker compiles the same code anew.
  const count = clamp(navigator.hardwareConcurrency - 1 || 1, 1, MAX_WORKERS)
  let threads = Array.from({ length: count }, () => new Thread())

  async function run(jobs: Job[], again = false): Promise<JobResult[]> {
    if (!threads.length) {
      await pause()
      return inlinePool.run(jobs)
    }
    const dead = threads.find(({ death }) => death)
    if (dead) {
      notify(`${dead.death!.message} Another has taken its place, and your edits are safe.`, 'refusal')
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
      notify('Background workers cannot run. The window does their work itself, which is slower.', 'refusal')
      return run(jobs)
    }
  }
  return { size: BATCHES, run, arrange: nearestFirst, pause }
}

/** Gives the window its turn. A timer would wait a second in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  port1.postMessage(null)
  return new Promise((resolve) => {
    port2.addEventListener('message', () => resolve(port2.close()))
    port2.start()
  })
}
