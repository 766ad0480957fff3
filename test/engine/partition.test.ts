import fc from 'fast-check'
import { expect, test } from 'vitest'
import { partsOf } from '../../src/shared/network/partition'

const COUNT = 3000
/** Keys are not in the file's order. */
const KEYS = Array.from({ length: COUNT }, (_, position) => 500 + ((position * 7) % COUNT))
const POSITIONS = new Map(KEYS.map((key, position) => [key, position]))

/** By flooding from each road with traffic in turn. */
function flooded(joined: Map<number, number[]>) {
  const around = new Map(KEYS.map((key) => [key, [...joined.get(key)!]]))
  for (const [key, others] of joined) for (const other of others) around.get(other)!.push(key)
  const driven = (key: number) => joined.get(key)!.includes(key)
  const seen = new Set<number>()
  return KEYS.filter(driven).flatMap((start) => {
    if (seen.has(start)) return []
    const reached = new Set([start])
    for (const key of reached) for (const other of around.get(key)!) reached.add(other)
    for (const key of reached) seen.add(key)
    const roads = [...reached].filter(driven).sort((a, b) => POSITIONS.get(a)! - POSITIONS.get(b)!)
    return { count: roads.length, keys: roads.slice(0, 3) }
  })
}

test('the parts of a large map are right after changes anywhere in it', () => {
  const key = fc.nat(COUNT - 1).map((position) => KEYS[position]!)
  const change = fc.tuple(key, fc.uniqueArray(key, { maxLength: 2 }), fc.boolean())
  const holds = fc.property(fc.array(fc.array(change, { maxLength: 9 }), { minLength: 10 }), (edits) => {
    // Chains that run through the whole file.
    const joined = new Map(KEYS.map((each, at) => [each, [each, KEYS[at + 40]].filter((other) => other !== undefined)]))
    for (const edit of [[], ...edits]) {
      for (const [at, others, driven] of edit) joined.set(at, [...new Set([...others, ...(driven ? [at] : [])])])
      expect(
        partsOf(
          KEYS.map((each) => Int32Array.from(joined.get(each)!.flatMap((other) => [each, other]))),
          500,
          499 + COUNT,
        ),
      ).toEqual(flooded(joined))
    }
  })
  fc.assert(holds, { seed: 1, numRuns: 8 })
})
