// Which roads with traffic are connected to each other.

/** The most keys that a part names. */
export const MOST_NAMED = 3

/** Of its roads with traffic: how many, and the keys of the first few in the file. */
export interface Part {
  readonly count: number
  readonly keys: readonly number[]
}

/**
 * The connected parts of a map, in the order of their first roads. `lists` hold pairs of keys in the file's order: a
 * block, and one that it is joined to. A road with traffic is joined to itself. No key is outside the range given.
 */
export function partsOf(lists: readonly Int32Array[], firstKey: number, lastKey: number): Part[] {
  // A union-find forest. For each key from the first, it holds the step to another key of its part, or 0 at a root.
  const steps = new Int32Array(Math.max(0, lastKey - firstKey + 1))
  const driven: number[] = []
  for (const pairs of lists) {
    for (let i = 0, own = 0; i < pairs.length; i += 2) {
      if (!i || pairs[i] !== pairs[i - 2]) own = rootOf(steps, pairs[i]! - firstKey)
      if (pairs[i] === pairs[i + 1]) driven.push(pairs[i]!)
      else own = unite(steps, own, rootOf(steps, pairs[i + 1]! - firstKey))
    }
  }
  const byRoot = new Map<number, { count: number; keys: number[] }>()
  for (const key of driven) {
    const root = rootOf(steps, key - firstKey)
    const part = byRoot.get(root)
    if (!part) byRoot.set(root, { count: 1, keys: [key] })
    else if (part.count++ < MOST_NAMED) part.keys.push(key)
  }
  return [...byRoot.values()]
}

/** Takes two roots, and returns the one that stays. That is the earlier, which keeps the way to it short. */
function unite(steps: Int32Array, a: number, b: number): number {
  steps[Math.max(a, b)] = -Math.abs(a - b)
  return Math.min(a, b)
}

function rootOf(steps: Int32Array, from: number): number {
  let at = from
  while (steps[at]) {
    steps[at]! += steps[at + steps[at]!]!
    at += steps[at]!
  }
  return at
}
