// Which roads with traffic hang together.

/** The most keys that a part names. */
export const MOST_NAMED = 3

/** Of its roads with traffic: how many, and the keys of the first few in the file. */
export interface Part {
  readonly count: number
  readonly keys: readonly number[]
}

/** Parts in the making, by their roots. */
type Tally = Map<number, { count: number; keys: number[] }>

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
    const byRoot: Tally = new Map()
    // A call for each list is compiled while a city opens. One long loop would still be cold at the first edit.
    for (const pairs of lists) joinAll(steps, firstKey, pairs)
    for (const pairs of lists) countDriven(steps, firstKey, pairs, byRoot)
    const byPosition = (a: number, b: number): number => positionOf(a) - positionOf(b)
    for (const { count, keys } of this.parts) {
      const part = partAt(byRoot, rootOf(steps, keys[0]! - firstKey))
      part.count += count
      part.keys = part.keys.concat(keys).sort(byPosition).slice(0, MOST_NAMED)
    }
    const parts = [...byRoot.values()].sort((a, b) => byPosition(a.keys[0]!, b.keys[0]!))
    return new Partition(firstKey, steps, parts)
  }

  /** A copy of the steps, with room for these keys. */
  private widenedFor(lists: readonly Int32Array[]): { firstKey: number; steps: Int32Array } {
    const { length } = this.steps
    const span = length ? Int32Array.of(this.firstKey, this.firstKey + length - 1) : Int32Array.of(2 ** 30, 0)
    for (const pairs of lists) widen(span, pairs)
    const [first, last] = [span[0]!, span[1]!]
    const steps = new Int32Array(Math.max(0, last - first + 1))
    if (length) steps.set(this.steps, this.firstKey - first)
    return { firstKey: first, steps }
  }
}

function widen(span: Int32Array, keys: Int32Array): void {
  for (let i = 0; i < keys.length; i++) {
    span[0] = Math.min(span[0]!, keys[i]!)
    span[1] = Math.max(span[1]!, keys[i]!)
  }
}

function joinAll(steps: Int32Array, firstKey: number, pairs: Int32Array): void {
  for (let i = 0; i < pairs.length; i += 2) join(steps, pairs[i]! - firstKey, pairs[i + 1]! - firstKey)
}

function countDriven(steps: Int32Array, firstKey: number, pairs: Int32Array, byRoot: Tally): void {
  let part: ReturnType<typeof partAt> | undefined
  for (let i = 0, last = -1; i < pairs.length; i += 2) {
    if (pairs[i] !== pairs[i + 1]) continue
    // Nearly all of a city is one part.
    const root = rootOf(steps, pairs[i]! - firstKey)
    if (!part || root !== last) part = partAt(byRoot, (last = root))
    if (part.count++ < MOST_NAMED) part.keys.push(pairs[i]!)
  }
}

function partAt(byRoot: Tally, root: number): { count: number; keys: number[] } {
  return byRoot.get(root) ?? byRoot.set(root, { count: 0, keys: [] }).get(root)!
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
