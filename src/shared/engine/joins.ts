// A key that breaks a road's XML has the whole topology judged. Packed, it is read many times quicker than as objects.
import type { Topology } from '../rules/network/rule'

const BLOCKS_PER_RUN = 256

interface Run {
  keys: readonly number[]
  pairs: Int32Array | undefined
}

/** The keys that each block is joined to. */
export class Joins {
  private readonly byKey = new Map<number, readonly number[]>()
  private runs: Run[] = []
  private runOf = new Map<number, Run>()

  /** Those that are left out are forgotten. */
  order(keys: readonly number[]): void {
    this.runs = []
    this.runOf = new Map()
    for (let at = 0; at < keys.length; at += BLOCKS_PER_RUN) {
      const run: Run = { keys: keys.slice(at, at + BLOCKS_PER_RUN), pairs: undefined }
      this.runs.push(run)
      for (const key of run.keys) this.runOf.set(key, run)
    }
    for (const key of this.byKey.keys()) if (!this.runOf.has(key)) this.byKey.delete(key)
  }

  /** Returns whether that is a change. */
  set(key: number, joined: readonly number[]): boolean {
    const before = this.byKey.get(key)
    if (before?.length === joined.length && joined.every((other, i) => other === before[i])) return false
    this.byKey.set(key, joined)
    this.runOf.get(key)!.pairs = undefined
    return true
  }

  all(): Topology {
    return this.runs.map((run) => (run.pairs ??= this.pairsOf(run.keys)))
  }

  private pairsOf(keys: readonly number[]): Int32Array {
    const pairs: number[] = []
    for (const key of keys) for (const other of this.byKey.get(key)!) pairs.push(key, other)
    return new Int32Array(pairs)
  }
}
