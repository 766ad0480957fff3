// A key that breaks a road's XML changes what is joined to what, and so may the next. Each chapter's joins are
// therefore packed, and the chapters that have not changed of late are joined up only once.
import { Partition, type Part } from '../network/partition'
import { Chapters, type Chapter } from './chapters'

/** A road, its junctions and their connecting roads lie in a few chapters. */
const MOST_RECENT = 10

/** The keys that each block is joined to. */
export class Joins extends Chapters<readonly number[], Int32Array> {
  private recent = new Set<Chapter<Int32Array>>()
  /** Of all chapters but the recent, and how many they are. */
  private settled: { partition: Partition; count: number } | undefined

  /** Returns whether that is a change. */
  set(key: number, joined: readonly number[]): boolean {
    const before = this.values.get(key)
    if (before?.length === joined.length && joined.every((other, i) => other === before[i])) return false
    this.values.set(key, joined)
    this.outdate(key)
    return true
  }

  parts(positionOf: (key: number) => number): readonly Part[] {
    const changed = this.list.filter(({ stale }) => stale)
    if (changed.some((chapter) => !this.recent.has(chapter))) {
      const choices = [new Set([...this.recent, ...changed]), new Set(changed)]
      this.recent = choices.find(({ size }) => size <= MOST_RECENT) ?? new Set()
      this.settled = undefined
    }
    for (const chapter of changed) this.pack(chapter)
    const lists = (recent: boolean): Int32Array[] =>
      this.list.filter((chapter) => this.recent.has(chapter) === recent).map(({ digest }) => digest!)
    const older = lists(false)
    // A chapter may have gone whole.
    if (this.settled?.count !== older.length)
      this.settled = { partition: Partition.EMPTY.with(older, positionOf), count: older.length }
    return this.settled.partition.with(lists(true), positionOf).parts
  }

  private pack(chapter: Chapter<Int32Array>): void {
    const pairs: number[] = []
    for (const key of chapter.keys) for (const other of this.values.get(key)!) pairs.push(key, other)
    chapter.digest = new Int32Array(pairs)
    chapter.stale = false
  }
}
