// The fixes that need new geometry. None is safe, since the file does not say which side is right.
import type { ActionCall, Fix } from '../../finding'
import { linkedJunction } from '../../model/road'
import { carriesTraffic, type LaneEnd } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import { endRef } from './road-link-report'
import { distanceBetween, turnBetween } from '../../network/resolve/fit'
import type { Scene } from './rule'
import type { RoadBoundary } from '../../network/resolve/boundary'
import type { Stranded } from './stranded'

/** Metres. Ends that lie further apart than this, and than the road is long, are linked by mistake. */
const FURTHEST_GAP = 10

/** What is wrong where two roads meet: their place or heading in plan, their height or slope, or both. */
export function boundaryRepairs(boundary: RoadBoundary, misfit: { plan: boolean; height: boolean }): Fix[] {
  const { kind, a, b } = boundary
  if (linksCross(boundary)) return []
  const canReach = ({ road }: LinkedRoadEnd): boolean => distanceBetween(a, b) <= Math.max(FURTHEST_GAP, road.length)
  if (kind === 'junction') {
    const actions: ActionCall[] = [{ action: 'refit-connecting-road', road: a.road.id }]
    return canReach(a) ? [{ title: `Refit connecting road ${a.road.id}`, safe: false, actions }] : []
  }
  const yielding = (own: LinkedRoadEnd, other: LinkedRoadEnd): Fix => {
    const ends = { ...endRef(own), to: endRef(other) }
    return {
      title: `${misfit.plan ? 'Refit' : 'Level'} the ${own.end} of road ${own.road.id} to meet road ${other.road.id}`,
      safe: false,
      actions: [
        misfit.plan ? { action: 'close-gap', ...ends, level: misfit.height } : { action: 'level-step', ...ends },
        ...(boundary.links.length
          ? []
          : [{ action: 'link-roads', from: endRef(own), to: endRef(other) } satisfies ActionCall]),
      ],
    }
  }
  // An end that several roads meet in a direct junction must stay for the others. A connecting road is made to fit, and a
  // longer road has more room to fade a change out.
  const partners = ({ road: { id } }: LinkedRoadEnd): number => {
    const connections = boundary.connections[0]?.junction.connections ?? []
    return new Set(
      connections.flatMap(({ road, incomingRoad }) => (road === id ? incomingRoad : incomingRoad === id ? road : [])),
    ).size
  }
  const isConnecting = ({ road }: LinkedRoadEnd): number => Number(road.junction !== undefined)
  return [b, a]
    .filter(canReach)
    .sort((p, q) => partners(p) - partners(q) || isConnecting(q) - isConnecting(p) || q.road.length - p.road.length)
    .map((own) => yielding(own, own === a ? b : a))
}

/** No shape joins lanes with traffic that are linked in mirror order. */
function linksCross({ a, b, pairs }: RoadBoundary): boolean {
  const way = a.end === b.end ? -1 : 1
  const places = pairs
    .filter((pair) => carriesTraffic(pair.a) && carriesTraffic(pair.b))
    .map((pair) => [a.lanes.indexOf(pair.a), way * b.lanes.indexOf(pair.b)] as const)
  return places.some(([p, q]) => places.some(([u, v]) => p < u && q > v))
}

/** At the edges of linked lanes, which banking lifts too, or else at the reference lines. */
export function differInHeight({ a, b, pairs }: RoadBoundary, { tolerances }: Scene): boolean {
  const heights = ({ inner, outer }: LaneEnd): number[] => [inner[2], outer[2]].sort((p, q) => p - q)
  const steps = pairs.flatMap((pair) => heights(pair.a).map((z, i) => z - heights(pair.b)[i]!))
  return (steps.length ? steps : [a.pose!.point[2] - b.pose!.point[2]]).some((step) => Math.abs(step) > tolerances.step)
}

/** A lane that merely tapers meets the next at an angle too, and no refit of the reference line mends that. */
export function headingRepairs(boundary: RoadBoundary, { tolerances }: Scene): Fix[] {
  const { a, b } = boundary
  return turnBetween(a, a.pose!.hdg, b, b.pose!.hdg) > tolerances.kink / 2
    ? boundaryRepairs(boundary, { plan: true, height: false })
    : []
}

export function movementRepairs({ roadEnd, lanes }: Stranded, scene: Scene): Fix[] {
  const junction = linkedJunction(roadEnd.link)
  if (junction === undefined || scene.junction(junction)?.type !== 'default') return []
  const action: ActionCall = {
    action: 'add-missing-movements',
    junction,
    arm: endRef(roadEnd),
    lanes: lanes.map(({ lane }) => lane),
  }
  return [
    {
      title: `Add the missing movement${lanes.length > 1 ? 's' : ''} to junction ${junction}`,
      safe: false,
      actions: [action],
    },
  ]
}
