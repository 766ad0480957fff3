import type { NetworkRule } from './rule'

export const junctionBeforeRoad: NetworkRule = {
  name: 'junction-before-road',
  title: 'A junction that stands before its roads',
  help: 'A reader that goes through the file once must have met a road before a connection names it.',
  severity: 'error',
  asam: [],
  onlyForTargets: true,
  junction({ key, id, connections }, scene) {
    const later = connections
      .flatMap(({ incomingRoad, road }) => [scene.road(incomingRoad), scene.road(road)])
      .find((road) => road && scene.position(road.key) > scene.position(key))
    if (!later) return undefined
    return {
      message: `Junction ${id} stands before its road ${later.id} in the file.`,
      place: { key, path: '' },
      related: { key: later.key, path: '' },
      roads: [later.id],
      junction: id,
      fixes: [{ title: "Put the file in the schema's order", safe: true, actions: [{ action: 'sort-top-level' }] }],
    }
  },
}
