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
  const parents = new Map<number, number>()
  const rootOf = (key: number): number => {
    let root = key
    for (let up = parents.get(root); up !== undefined; up = parents.get(root)) root = up
    for (let at = key; at !== root;) {
      const up = parents.get(at)!
      parents.set(at, root)
      at = up
    }
    return root
  }
  for (const [key, joined] of topology) {
    for (const other of joined) {
      const [own, theirs] = [rootOf(key), rootOf(other)]
      if (own !== theirs) parents.set(own, theirs)
    }
  }
  const parts = new Map<number, number[]>()
  for (const [key, joined] of topology) {
    if (!joined.includes(key)) continue
    const root = rootOf(key)
    if (!parts.get(root)?.push(key)) parts.set(root, [key])
  }
  return [...parts.values()]
}
