import type { ActionCall } from '../../finding'
import { opposite } from '../../model/end'
import { carriesTraffic } from '../../network/lane-end'
import { boundaryAt } from '../../network/resolve/boundary'
import { isEntered } from '../../network/resolve/connection'
import { meet } from '../../network/resolve/fit'
import type { NetworkRule } from './rule'
import { pointsOf, roadsOf } from './words'

export const connectionMissing: NetworkRule = {
  name: 'connection-missing',
  title: 'Connecting road that no connection uses',
  help: 'A road lies in a junction and meets an arm whose traffic could enter it, but the junction lists no connection for it, so no vehicle takes it.',
  severity: 'error',
  asam: [],
  roadEnd(roadEnd, scene) {
    const { road, end } = roadEnd
    const junction = scene.junction(road.junction)
    if (junction?.type !== 'default' || !roadEnd.lanes.some((lane) => lane.departs && carriesTraffic(lane)))
      return undefined
    const boundary = boundaryAt(roadEnd, scene)
    if (
      boundary?.kind !== 'junction' ||
      boundary.junction !== junction.id ||
      boundary.connections.length ||
      isEntered(roadEnd, scene)
    )
      return undefined
    const far = road.ends[opposite(end)]
    const twoWay = far.lanes.some((lane) => lane.departs && carriesTraffic(lane))
    const used = isEntered(far, scene)
    // 1.7 allows a road one connection. On a one-way road, one at the far end is backward, not missing.
    if (used ? !twoWay || scene.revision === 7 : twoWay && scene.revision === 7 && end === 'end') return undefined

    const arm = boundary.b
    const entering = boundary.pairs.filter(({ a, b }) => a.departs && b.arrives)
    const laneLinks = entering.map(({ a, b }) => ({ from: b.lane, to: a.lane }))
    const driven = entering.filter(({ a }) => carriesTraffic(a))
    const add: ActionCall = {
      action: 'add-connection',
      junction: junction.id,
      incomingRoad: arm.road.id,
      connectingRoad: road.id,
      contactPoint: end,
      laneLinks,
    }
    const safe =
      !used &&
      driven.length > 0 &&
      driven.every(({ a, b }) => meet(a, b, scene)) &&
      arm.link?.elementId === junction.id &&
      arm.road.junction === undefined
    return {
      message: `Junction ${junction.id} has no connection from road ${arm.road.id} into its connecting road ${road.id}.`,
      severity: used ? 'warning' : 'error',
      variant: used ? undefined : 'unused',
      place: { key: roadEnd.key, path: '', attribute: 'junction' },
      related: { key: junction.key, path: '', attribute: 'id' },
      points: pointsOf(roadEnd),
      roads: roadsOf(roadEnd, arm),
      junction: junction.id,
      fixes:
        boundary.settled && laneLinks.length
          ? [{ title: `Add the connection from road ${arm.road.id}`, safe, actions: [add] }]
          : [],
    }
  },
}
