// Typed arrays that are used again from one block to the next, since making one costs more than filling it.

/** A longer array is not kept for the next use. */
const LARGEST_KEPT = 2 ** 20

/** Each call of the result gives an array of at least that length, with any content. It is valid until the next call. */
export function scratchBuffer<T extends Float64Array | Int32Array>(
  Type: new (length: number) => T,
): (length: number) => T {
  let kept = new Type(0)
  return (length) => {
    if (length > LARGEST_KEPT) return new Type(length)
    return length <= kept.length ? kept : (kept = new Type(2 * length))
  }
}
