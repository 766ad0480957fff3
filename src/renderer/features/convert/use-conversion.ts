import { useEffect, useState } from 'react'
import { textOf, type MapDocument } from '../../../shared/document/document'
import { runOnce } from '../../editor/workers/run-once'
import type { Choice, Converted, Order } from './worker'

/** Empty while nothing is chosen. */
interface Outcome {
  /** From 0 to 1, until there is a result or a refusal. */
  progress?: number
  converted?: Converted
  refusal?: string
}

/** Converts anew whenever the map or the choice changes, and never returns the outcome of an earlier one. */
export function useConversion(doc: MapDocument, { revision, target }: Choice): Outcome {
  const [last, setLast] = useState<Outcome & Choice & { doc: MapDocument }>()
  useEffect(() => {
    if (!revision && !target) return
    const running = new AbortController()
    const show = (outcome: Outcome): void => {
      if (!running.signal.aborted) setLast({ ...outcome, doc, revision, target })
    }
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    const report = (progress: number): void => show({ progress })
    void runOnce<Order, Converted>(worker, { text: textOf(doc), revision, target }, report, running.signal).then(
      (converted) => show({ converted }),
      ({ message }: Error) => show({ refusal: message }),
    )
    return () => running.abort()
  }, [doc, revision, target])
  if (!revision && !target) return {}
  return last?.doc === doc && last.revision === revision && last.target === target ? last : { progress: 0 }
}
