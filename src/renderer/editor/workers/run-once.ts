import { proxy, wrap } from 'comlink'

/** What a worker that does one job exposes. It reports its progress from 0 to 1. */
type OneJob<Order, Result> = (order: Order, report: (share: number) => void) => Promise<Result>

/** Gives a new worker one job and then ends it, so that cancelling takes effect at once and gives all memory back. */
export function runOnce<Order, Result>(
  worker: Worker,
  order: Order,
  report: (share: number) => void,
  signal?: AbortSignal,
): Promise<Result> {
  const remote = wrap<OneJob<unknown, unknown>>(worker) as OneJob<Order, Result>
  // Progress comes by a channel of its own, and may arrive after the result.
  let ended = false
  const reportUntilEnded = (share: number): void => void (ended || report(share))
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', () => reject(signal.reason))
    worker.addEventListener('error', () => reject(new Error('The work failed, and nothing was changed or written.')))
    remote(order, proxy(reportUntilEnded)).then(resolve, reject)
  }).finally(() => {
    ended = true
    worker.terminate()
  })
}
