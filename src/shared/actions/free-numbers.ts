import { Refusal } from '../refusal'

/** Simulators read ids into 32 bits with a sign. */
const LIMIT = 2 ** 31
/** An id from here on leaves too few above it to count on from. */
const NEAR_LIMIT = LIMIT - 1e6

/** The numbers that readers may take an id for: "007" and "7.0" are 7, and so is "7a" to C's `atoi`. */
const readings = (id: string): number[] => [Number(id), parseInt(id, 10)]

/** Hands out whole numbers below 2³¹ that none of `ids` can be read as. They count on from the highest, or from `first`. */
export function freeNumbers(ids: Iterable<string>, first: number, avoids?: (id: string) => boolean): () => string {
  let last = first - 1
  const high = new Set<number>()
  for (const id of ids) {
    for (const reading of readings(id)) {
      // A number past 32 bits wraps round in some readers.
      if (reading >= NEAR_LIMIT) high.add(reading % 2 ** 32)
      else if (reading > last) last = Math.floor(reading)
    }
  }
  return () => {
    do last++
    while (high.has(last) || avoids?.(String(last)))
    if (last >= LIMIT) throw new Refusal('No id below 2147483648 is left above those that the map has.')
    return String(last)
  }
}
