// It loads little, so that a worker can start while the command is still loading and reading.
import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'

/** A thread takes about as long to start and warm up as this much text takes to read. */
const CHARACTERS_PER_THREAD = 6_000_000
/** With less text than this, the JavaScript compiler is busy to the end, and puts the last core to better use. */
const CHARACTERS_FOR_LAST_CORE = 40_000_000
const MAX_THREADS = 8

let early: Worker | undefined

const start = (): Worker => new Worker(new URL('./cli-worker.js', import.meta.url))

/** How many workers so much text is worth. 'aside' is one that only paves. */
export function workersFor(characters: number): number | 'aside' {
  const worth = Math.min(MAX_THREADS, availableParallelism(), Math.ceil(characters / CHARACTERS_PER_THREAD))
  if (worth < 2) return 0
  return Math.min(worth, availableParallelism() - Number(characters < CHARACTERS_FOR_LAST_CORE)) - 1 || 'aside'
}

/** Starts a worker now if the file is worth one. Whatever is wrong with either shows when it is used. */
export function expectMap(path: string, work: 'checking' | 'meshing'): void {
  try {
    const count = workersFor(statSync(path).size)
    if (!count) return
    if (count === 'aside' && work === 'checking') return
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
