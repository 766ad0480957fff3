/** Stands for every empty list, of which a city would have some hundred thousand. Nothing is added to it. */
export const NONE: never[] = []

/** Adds an item to the list under a key, and begins the list if there is none. */
export function pushTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item])
}

/**
 * As `items.map`, for lists that much other code reads. V8's own gives another kind of list once its caller has been
 * optimised, and all that code is then compiled a second time.
 */
export function mapped<Item, Result>(items: readonly Item[], make: (item: Item, index: number) => Result): Result[] {
  const results = Array<Result>(items.length)
  for (let i = 0; i < items.length; i++) results[i] = make(items[i]!, i)
  return results
}

/** A copy of a short list with one more item, and no spare room. */
export function appended<Item>(items: readonly Item[], item: Item): Item[] {
  const longer = Array<Item>(items.length + 1)
  for (let i = 0; i < items.length; i++) longer[i] = items[i]!
  longer[items.length] = item
  return longer
}

export function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, i) => Object.is(item, b[i]))
}
