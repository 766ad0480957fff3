// Lists for the work on one block. Making them anew for each costs more than filling them.

/** Numbers in a larger list are not kept for the next use. */
const LARGEST_KEPT = 2 ** 20

/** Each call hands out a list with at least so many numbers, which hold anything. It is good until the next call. */
export function room<T extends Float64Array | Int32Array>(Type: new (length: number) => T): (length: number) => T {
  let kept = new Type(0)
  return (length) => {
    if (length > LARGEST_KEPT) return new Type(length)
    return length <= kept.length ? kept : (kept = new Type(2 * length))
  }
}
