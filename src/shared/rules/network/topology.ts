import { ENDS } from '../../model/end'
import { carriesTraffic } from '../../network/lane-end'
import type { Entry } from '../../network/network'
import { resolveLink } from '../../network/resolve/road-link'
import type { Scene } from './rule'

/** The keys of the blocks that this one is joined to, or is meant to be. A road with traffic lists itself too. */
export function topologyOf({ key, road, junction }: Entry, scene: Scene): number[] {
  const keys: number[] = []
  const add = (kind: string, id: string | undefined): void => {
    // Those that share an id are joined through the first, which keeps the lists short.
    const first = id === undefined ? undefined : scene.named(kind, id)[0]
    if (first && first.key !== key && first.key !== keys.at(-1)) keys.push(first.key)
  }
  if (junction) {
    for (const connection of junction.connections) {
      add('road', connection.incomingRoad)
      add('road', connection.road)
    }
  } else if (road) {
    add('road', road.id)
    add('junction', road.junction)
    for (const end of ENDS) {
      const roadEnd = road.ends[end]
      const { target, candidates } = resolveLink(roadEnd, scene)
      const meant = target ?? candidates[0]?.target
      if (roadEnd.link) add(roadEnd.link.elementType, roadEnd.link.elementId)
      if (typeof meant === 'string') add('junction', meant)
      else add('road', meant?.road.id)
    }
    if (road.ends.start.lanes.some(carriesTraffic) || road.ends.end.lanes.some(carriesTraffic)) keys.push(key)
  }
  return keys.slice()
}
