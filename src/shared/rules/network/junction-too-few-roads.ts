import type { NetworkRule } from './rule'
import { pointsOf, roadsOf, several } from './words'

export const junctionTooFewRoads: NetworkRule = {
  name: 'junction-too-few-roads',
  title: 'Junction of two roads',
  help: 'From OpenDRIVE 1.9, a common junction should join more than two roads. Two can be linked directly.',
  severity: 'info',
  asam: ['junctions.common.not_only_two'],
  junction({ key, id, type }, scene) {
    const arms = scene.revision >= 9 && type === 'default' ? scene.arms(id) : []
    if (arms.length !== 2) return undefined
    const roads = roadsOf(...arms)
    const message = `Junction ${id} joins only ${several('road', roads)}.`
    return { message, place: { key, path: '', attribute: 'id' }, points: pointsOf(arms[0]), roads, junction: id }
  },
}
