import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import type { LinkedRoad, Network } from '../network'

/** The junction that a road lies in: the one that it names, unless its connections and its arms agree on another. */
export function parentJunction(road: LinkedRoad, network: Network): string | undefined {
  const connections = network.connectionsInto(road.id)
  if (!connections.length || connections.some(({ junction }) => junction.id === road.junction)) return road.junction
  const [only, second] = new Set(connections.flatMap(({ junction }) => (junction.type === 'direct' ? [] : junction.id)))
  const isAgreed =
    only !== undefined && second === undefined && junctionsOfArms(road, network).every((id) => id === only)
  return isAgreed ? only : road.junction
}

/** For each end of a road, the junction that the road end which it names is linked to. */
export function junctionsOfArms(road: LinkedRoad, network: Network): (string | undefined)[] {
  return ENDS.map((end) => {
    const { elementType, elementId, contactPoint } = road.ends[end].link ?? {}
    return linkedJunction(
      elementType === 'road' ? contactPoint && network.road(elementId)?.ends[contactPoint].link : undefined,
    )
  })
}
