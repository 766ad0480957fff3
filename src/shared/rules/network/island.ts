import { MOST_NAMED } from '../../network/partition'
import type { NetworkRule, Verdict } from './rule'
import { capitalised, listOf, pointsOf } from './words'

export const island: NetworkRule = {
  name: 'island',
  title: 'Separate part of the network',
  help: 'Some roads with traffic have no link to the largest part of the map, so no route leads there.',
  severity: 'info',
  asam: [],
  map(parts) {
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
          points: pointsOf(roads[0]!.ends.start),
          roads: roads.map(({ id }) => id),
        }
      })
  },
}
