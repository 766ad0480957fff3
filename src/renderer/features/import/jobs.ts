import type { NamedBytes } from '../../../shared/host'
import type { Preview } from '../../../shared/import/choices'
import { runOnce } from '../../editor/workers/run-once'
import type { Built, Order } from './worker'

const newWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

export function readPreview(file: NamedBytes, signal: AbortSignal): Promise<Preview> {
  return runOnce<Order, Preview>(newWorker(), { file }, () => {}, signal)
}

export function buildMap(order: Required<Order>, report: (share: number) => void, signal: AbortSignal): Promise<Built> {
  return runOnce<Order, Built>(newWorker(), order, report, signal)
}
