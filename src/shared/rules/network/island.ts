import type { NetworkRule, Topology, Verdict } from './rule'
import { capitalised, listOf, pointsOf } from './words'

const MOST_NAMED = 3

export const island: NetworkRule = {
  name: 'island',
  title: 'Separate part of the network',
  help: 'Some roads with traffic have no link to the largest part of the map, so no route leads there.',
  severity: 'info',
  asam: [],
  map(topology) {
    const parts = partsOf(topology)
    const largest = parts.reduce((best, part) => (part.count > best.count ? part : best), parts[0]!)
    return parts
      .filter((part) => part !== largest)
      .map(({ count, keys }): Verdict => (scene) => {
        const roads = keys.map((key) => scene.entry(key)!.road!)
        const names = [...roads.map(({ id }) => id), ...(count > MOST_NAMED ? [`${count - MOST_NAMED} more`] : [])]
        return {
          message: capitalised(
            `${count > 1 ? 'roads' : 'road'} ${listOf(names)} ${count > 1 ? 'have' : 'has'} no link to the rest of the map.`,
          ),
          place: { key: keys[0]!, path: '', attribute: 'id' },
          points: pointsOf(roads[0]!.tips.start),
          roads: roads.map(({ id }) => id),
        }
      })
  },
}

interface Part {
  /** Of its roads with traffic: how many, and the keys of the first few. */
  count: number
  keys: number[]
}

/** A half-typed road changes the topology, so this runs on a rare keystroke, as cold code: hence the plain loops. */
function partsOf(topology: Topology): Part[] {
  let [first, last] = [2 ** 30, 0]
  for (const pairs of topology)
    for (let i = 0; i < pairs.length; i++) {
      if (pairs[i]! < first) first = pairs[i]!
      if (pairs[i]! > last) last = pairs[i]!
    }
  /** By key from the first: the step to another key of the same part, or 0 at the part's root. */
  const steps = new Int32Array(Math.max(0, last - first + 1))
  const driven: number[] = []
  for (const pairs of topology)
    for (let i = 0; i < pairs.length; i += 2) {
      if (pairs[i] === pairs[i + 1]) driven.push(pairs[i]!)
      const own = rootOf(steps, pairs[i]! - first)
      const theirs = rootOf(steps, pairs[i + 1]! - first)
      // The earlier root stays, which keeps the way to it short.
      if (theirs > own) steps[theirs] = own - theirs
      else steps[own] = theirs - own
    }
  const parts = new Map<number, Part>()
  for (let i = 0; i < driven.length; i++) {
    const root = rootOf(steps, driven[i]! - first)
    const part = parts.get(root)
    if (!part) parts.set(root, { count: 1, keys: [driven[i]!] })
    else if (part.count++ < MOST_NAMED) part.keys.push(driven[i]!)
  }
  return [...parts.values()]
}

function rootOf(steps: Int32Array, from: number): number {
  let at = from
  while (steps[at]) {
    steps[at]! += steps[at + steps[at]!]!
    at += steps[at]!
  }
  return at
}
