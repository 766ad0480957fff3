import { pushTo } from '../../lists'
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
    const largest = parts.reduce((best, part) => (part.length > best.length ? part : best), [])
    return parts
      .filter((part) => part !== largest)
      .map((keys): Verdict => (scene) => {
        const roads = keys.slice(0, MOST_NAMED).map((key) => scene.entry(key)!.road!)
        const names = [
          ...roads.map(({ id }) => id),
          ...(keys.length > MOST_NAMED ? [`${keys.length - MOST_NAMED} more`] : []),
        ]
        return {
          message: capitalised(
            `${keys.length > 1 ? 'roads' : 'road'} ${listOf(names)} ${keys.length > 1 ? 'have' : 'has'} no link to the rest of the map.`,
          ),
          place: { key: keys[0]!, path: '', attribute: 'id' },
          points: pointsOf(roads[0]!.tips.start),
          roads: roads.map(({ id }) => id),
        }
      })
  },
}

/** The keys of the roads with traffic in each connected part. */
function partsOf(topology: Topology): number[][] {
  // A half-typed road changes the topology, so this runs on a rare keystroke, as cold code: hence the plain loops.
  let first = topology[0]?.key ?? 0
  let last = first
  for (let i = 0; i < topology.length; i++) {
    first = Math.min(first, topology[i]!.key)
    last = Math.max(last, topology[i]!.key)
  }
  /** By key from the first: the step to another key of the same part, or 0 at the part's root. */
  const steps = new Int32Array(last - first + 1)
  const rootOf = (key: number): number => {
    let at = key - first
    while (steps[at]) {
      steps[at]! += steps[at + steps[at]!]!
      at += steps[at]!
    }
    return at
  }
  const driven: number[] = []
  for (let i = 0; i < topology.length; i++) {
    const { key, joined } = topology[i]!
    let own = rootOf(key)
    for (let j = 0; joined && j < joined.length; j++) {
      if (joined[j] === key) driven.push(key)
      const theirs = rootOf(joined[j]!)
      // The earlier root stays, which keeps the way to it short.
      if (theirs > own) steps[theirs] = own - theirs
      else if (theirs < own) steps[own] = theirs - own
      own = Math.min(own, theirs)
    }
  }
  const parts = new Map<number, number[]>()
  for (let i = 0; i < driven.length; i++) pushTo(parts, rootOf(driven[i]!), driven[i]!)
  return [...parts.values()]
}
