import type { LinkedRoadEnd } from '../../network/network'
import { resolveConnection } from '../../network/resolve/connection'
import type { NetworkRule } from './rule'
import { pointsOf, roadsOf, several } from './words'

export const directJunctionShape: NetworkRule = {
  name: 'direct-junction-shape',
  title: 'Direct junction that is no split or merge',
  help: 'From OpenDRIVE 1.8, a direct junction joins one road to several. Where traffic crosses, it takes a common junction.',
  severity: 'warning',
  asam: ['junctions.direct.road_connectivity', 'junctions.direct.split_or_merge'],
  junction({ key, id, type }, scene) {
    if (type !== 'direct' || scene.revision < 8) return undefined
    const readings = scene
      .entry(key)!
      .connections.flatMap((connection) => resolveConnection(connection, scene).stated ?? [])
    const [first] = readings
    const isTrunk = (roadEnd: LinkedRoadEnd): boolean =>
      readings.every(({ from, to }) => from === roadEnd || to === roadEnd)
    if (!first || isTrunk(first.from) || isTrunk(first.to)) return undefined
    const roads = roadsOf(...readings.flatMap(({ from, to }) => [from, to]))
    const message = `Direct junction ${id} joins ${several('road', roads)}, and no one road takes part in all its connections.`
    return { message, place: { key, path: '', attribute: 'type' }, points: pointsOf(first.from), roads, junction: id }
  },
}
