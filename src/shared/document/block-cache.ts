import { forgetLongElement } from '../xml/parse'

interface Keyed {
  key: number
  text: string
}

/** A drag reads the text that it began with, the present one, and the one that the findings describe. */
const TEXTS_PER_KEY = 3

const clearers = [forgetLongElement]

/** `compute`, remembered for the blocks last used, as long as their texts are no longer than `characters` in all. */
export function cachedByBlock<B extends Keyed, T>(characters: number, compute: (block: B) => T): (block: B) => T {
  type Entry = { block: B; value: T }
  const byKey = new Map<number, Entry[]>()
  const sizeOf = (entries: Entry[]): number => entries.reduce((sum, { block }) => sum + block.text.length, 0)
  let size = 0
  clearers.push(() => {
    byKey.clear()
    size = 0
  })
  return (block) => {
    const held = byKey.get(block.key) ?? []
    const entry = held.find((each) => each.block === block) ?? { block, value: compute(block) }
    const kept = [entry, ...held.filter((each) => each !== entry)].slice(0, TEXTS_PER_KEY)
    while (kept.length > 1 && sizeOf(kept) > characters) kept.pop()
    byKey.delete(block.key)
    size += sizeOf(kept) - sizeOf(held)
    for (const [key, oldest] of size > characters ? byKey : []) {
      byKey.delete(key)
      if ((size -= sizeOf(oldest)) <= characters) break
    }
    byKey.set(block.key, kept)
    return entry.value
  }
}

/** For when a map is closed: any one of its blocks would keep the whole text in memory. */
export function forgetBlocks(): void {
  for (const clear of clearers) clear()
}
