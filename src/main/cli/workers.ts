// It loads little, so that a worker can start while the command is still loading and reading.
import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'

/** A thread takes about as long to start and warm up as this much text takes to read. */
export const CHARACTERS_PER_THREAD = 6_000_000

let early: Worker | undefined

const start = (): Worker => new Worker(new URL('./cli-worker.js', import.meta.url))

/** Starts a worker now if the file is worth one. Whatever is wrong with either shows when it is used. */
export function expectMap(path: string): void {
  try {
    if (availableParallelism() < 2 || statSync(path).size < CHARACTERS_PER_THREAD) return
  } catch {
    return
  }
  const worker = (early = start())
  worker.unref()
  worker.on('error', () => {}).on('exit', () => early === worker && (early = undefined))
}

export function takeWorker(): Worker {
  const worker = early ?? start()
  early = undefined
  worker.ref()
  return worker
}
