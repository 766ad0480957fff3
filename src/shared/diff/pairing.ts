import { pushTo } from '../lists'

export interface Sides<T> {
  before: T
  after: T
}

export type Side = keyof Sides<unknown>

export const SIDES: readonly Side[] = ['before', 'after']

export const otherSide = (side: Side): Side => (side === 'before' ? 'after' : 'before')

export function bothSides<T>(make: (side: Side) => T): Sides<T> {
  return { before: make('before'), after: make('after') }
}

/**
 * Takes the items whose keys are equal out of `left`, and returns them in pairs. Items with one key pair in their order,
 * and an item with no key stays. Calls from the surest key to the vaguest find what became of each item.
 */
export function takePairs<T>(left: Sides<T[]>, keyOf: (item: T, side: Side) => string | undefined): Sides<T>[] {
  if (!left.before.length || !left.after.length) return []
  const waiting = new Map<string, T[]>()
  for (const item of left.after.toReversed()) {
    const key = keyOf(item, 'after')
    if (key !== undefined) pushTo(waiting, key, item)
  }
  const pairs: Sides<T>[] = []
  left.before = left.before.filter((before) => {
    const key = keyOf(before, 'before')
    const after = key === undefined ? undefined : waiting.get(key)?.pop()
    return after === undefined || !pairs.push({ before, after })
  })
  const taken = new Set(pairs.map(({ after }) => after))
  left.after = left.after.filter((item) => !taken.has(item))
  return pairs
}
