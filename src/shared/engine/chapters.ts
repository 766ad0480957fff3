// A city's blocks in the file's order, in stretches, so that what is gathered from them is gathered again only for a few.

/** So many blocks make a chapter, and twice as many make two. */
const BLOCKS_PER_CHAPTER = 128

export interface Chapter<Digest> {
  readonly keys: number[]
  /** What was last gathered from its blocks. */
  digest: Digest | undefined
  stale: boolean
}

/** Has a value for some of its blocks. */
export class Chapters<Value, Digest> {
  readonly values = new Map<number, Value>()
  readonly list: Chapter<Digest>[] = []
  private readonly chapterOf = new Map<number, Chapter<Digest>>()

  /** For the first blocks that it is given. */
  fill(keys: readonly number[]): void {
    for (let at = 0; at < keys.length; at += BLOCKS_PER_CHAPTER) {
      const chapter = chapterWith<Digest>(keys.slice(at, at + BLOCKS_PER_CHAPTER))
      this.list.push(chapter)
      for (const key of chapter.keys) this.chapterOf.set(key, chapter)
    }
  }

  /** Puts a block, which it must not hold yet, after another, or else first. */
  insert(key: number, after: number | undefined): void {
    const { list } = this
    const chapter = after === undefined ? (list[0] ??= chapterWith([])) : this.chapterOf.get(after)!
    const { keys } = chapter
    keys.splice(after === undefined ? 0 : keys.lastIndexOf(after) + 1, 0, key)
    this.chapterOf.set(key, chapter)
    chapter.stale = true
    if (keys.length < 2 * BLOCKS_PER_CHAPTER) return
    const half = chapterWith<Digest>(keys.splice(BLOCKS_PER_CHAPTER))
    list.splice(list.lastIndexOf(chapter) + 1, 0, half)
    for (const each of half.keys) this.chapterOf.set(each, half)
  }

  /** Its value stays, since it may only be moving. */
  takeOut(key: number): void {
    const chapter = this.chapterOf.get(key)
    if (!chapter) return
    this.chapterOf.delete(key)
    chapter.keys.splice(chapter.keys.indexOf(key), 1)
    chapter.stale = true
    if (!chapter.keys.length) this.list.splice(this.list.indexOf(chapter), 1)
  }

  protected outdate(key: number): void {
    this.chapterOf.get(key)!.stale = true
  }
}

function chapterWith<Digest>(keys: number[]): Chapter<Digest> {
  return { keys, digest: undefined, stale: true }
}
