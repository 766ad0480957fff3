import type { MapDocument } from '../document/document'
import type { Finding } from '../finding'
import type { Summary } from '../network/summary'
import type { CheckOptions } from '../rules/check-block'
import type { JobResult } from './job'

export interface Change {
  doc: MapDocument
  summaries: ReadonlyMap<number, Summary>
  /** Of the blocks that are new or changed. */
  results: JobResult[]
  removed: number[]
  options: CheckOptions
}

/** Holds the findings of a map, and renews those that a change can affect. */
export class Checker {
  private readonly local = new Map<number, Finding[]>()

  update({ results, removed }: Change): Finding[] {
    for (const { key, findings } of results) this.local.set(key, findings)
    for (const key of removed) this.local.delete(key)
    return [...this.local.values()].flat()
  }
}
