import type { Fix } from '../../finding'
import { junctionsOfArms, parentJunction } from '../../network/resolve/parent-junction'
import { ASAM } from './asam'
import type { NetworkRule } from './rule'
import { connectionPlace, pointsOf } from './words'

export const roadJunctionWrong: NetworkRule = {
  name: 'road-junction-wrong',
  title: 'Road in the wrong junction',
  help: "A road's junction attribute names no junction of the map, or not the one whose connections lead through it. A through road cannot be a connecting road: cut it, or use a virtual junction.",
  severity: 'error',
  asam: [ASAM.defined],
  road(road, scene) {
    const { id, key, junction: stated } = road
    const dangles = stated !== undefined && !scene.has('junction', stated)
    const connections = scene
      .connectionsInto(id)
      .filter(
        ({ junction, virtual, attribute }) => junction.type !== 'direct' && !virtual && attribute === 'connectingRoad',
      )
    const foreign = connections.find(
      ({ junction }) => junction.id !== stated && (junction.type === 'default' || dangles),
    )
    if (!dangles && !foreign) return undefined

    const parent = parentJunction(road, scene)
    const move = (junction: string, safe: boolean): Fix => ({
      title: junction === '-1' ? `Put road ${id} outside any junction` : `Put road ${id} in junction ${junction}`,
      safe,
      actions: [{ action: 'set-attributes', in: { element: 'road', id }, values: { junction } }],
    })
    const beside = junctionsOfArms(road, scene).find((each) => each !== undefined && scene.has('junction', each))
    const guess = foreign?.junction.id ?? beside ?? '-1'
    const says =
      stated === undefined ? 'outside any junction' : `in junction ${stated}${dangles ? ', which does not exist' : ''}`
    return {
      message: `Road ${id} says that it lies ${says}${foreign ? `, but junction ${foreign.junction.id} uses it as a connecting road` : ''}.`,
      asam: dangles ? undefined : [],
      place: { key, path: '', attribute: 'junction' },
      related: foreign && connectionPlace(foreign, 'connectingRoad'),
      points: pointsOf(road.ends.start),
      roads: [id],
      junction: foreign?.junction.id,
      fixes: [parent !== undefined && parent !== stated ? move(parent, true) : move(guess, false)],
    }
  },
}
