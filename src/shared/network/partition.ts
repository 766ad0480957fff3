// Which roads with traffic hang together.

/** The most keys that a part names. */
export const MOST_NAMED = 3

/** Of its roads with traffic: how many, and the keys of the first few in the file. */
export interface Part {
  readonly count: number
  readonly keys: readonly number[]
}

export class Partition {
  static readonly EMPTY: Partition = new Partition(0, new Int32Array(), [])

  private constructor(
    private readonly firstKey: number,
    /** By key from the first: the step to another key of the same part, or 0 at the part's root. */
    private readonly steps: Int32Array,
    /** In the order of their first roads. */
    readonly parts: readonly Part[],
  ) {}

  /** `lists` hold, in the file's order, pairs of keys: a block, and one that it is joined to. Joined to itself, it has traffic. */
  with(lists: readonly Int32Array[], positionOf: (key: number) => number): Partition {
    const { firstKey, steps } = this.widenedFor(lists)
    const driven: number[] = []
    for (const pairs of lists)
      for (let i = 0; i < pairs.length; i += 2) {
        if (pairs[i] === pairs[i + 1]) driven.push(pairs[i]!)
        else join(steps, pairs[i]! - firstKey, pairs[i + 1]! - firstKey)
      }

    const byRoot = new Map<number, { count: number; keys: number[] }>()
    const partOf = (key: number): { count: number; keys: number[] } => {
      const root = rootOf(steps, key - firstKey)
      return byRoot.get(root) ?? byRoot.set(root, { count: 0, keys: [] }).get(root)!
    }
    for (const key of driven) {
      const part = partOf(key)
      if (part.count++ < MOST_NAMED) part.keys.push(key)
    }
    const byPosition = (a: number, b: number): number => positionOf(a) - positionOf(b)
    for (const { count, keys } of this.parts) {
      const part = partOf(keys[0]!)
      part.count += count
      part.keys = part.keys.concat(keys).sort(byPosition).slice(0, MOST_NAMED)
    }
    const parts = [...byRoot.values()].sort((a, b) => byPosition(a.keys[0]!, b.keys[0]!))
    return new Partition(firstKey, steps, parts)
  }

  /** A copy of the steps, with room for these keys. */
  private widenedFor(lists: readonly Int32Array[]): { firstKey: number; steps: Int32Array } {
    const { length } = this.steps
    let [first, last] = length ? [this.firstKey, this.firstKey + length - 1] : [2 ** 30, 0]
    for (const pairs of lists)
      for (let i = 0; i < pairs.length; i++) {
        if (pairs[i]! < first) first = pairs[i]!
        if (pairs[i]! > last) last = pairs[i]!
      }
    const steps = new Int32Array(Math.max(0, last - first + 1))
    if (length) steps.set(this.steps, this.firstKey - first)
    return { firstKey: first, steps }
  }
}

function join(steps: Int32Array, a: number, b: number): void {
  const own = rootOf(steps, a)
  const theirs = rootOf(steps, b)
  // The earlier root stays, which keeps the way to it short.
  if (theirs > own) steps[theirs] = own - theirs
  else steps[own] = theirs - own
}

function rootOf(steps: Int32Array, from: number): number {
  let at = from
  while (steps[at]) {
    steps[at]! += steps[at + steps[at]!]!
    at += steps[at]!
  }
  return at
}
