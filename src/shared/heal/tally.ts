import type { Finding } from '../finding'
import { identityOf } from './site'
import type { ErrorChange } from './survey'

/** How a map's errors have changed since a repair was begun. */
export class Tally {
  /** By identity: how many more there are, and the last of them that was seen. */
  private readonly counts = new Map<string, { more: number; error: Finding }>()

  add({ before, after }: ErrorChange): void {
    for (const error of before) this.count(error, -1)
    for (const error of after) this.count(error, 1)
  }

  /** How many more errors there are. */
  growth(): number {
    return [...this.counts.values()].reduce((sum, { more }) => sum + more, 0)
  }

  isNew(error: Finding): boolean {
    return (this.counts.get(identityOf(error))?.more ?? 0) > 0
  }

  added(): Finding[] {
    return [...this.counts.values()].flatMap(({ more, error }) => (more > 0 ? error : []))
  }

  mended(): Finding[] {
    return [...this.counts.values()].flatMap(({ more, error }) => (more < 0 ? error : []))
  }

  private count(error: Finding, more: number): void {
    const identity = identityOf(error)
    this.counts.set(identity, { error, more: more + (this.counts.get(identity)?.more ?? 0) })
  }
}
