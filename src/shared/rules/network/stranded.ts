// Lanes with traffic that end, or begin, at a junction or the next road without anything to go on into or come from.
import type { Place } from '../../finding'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import type { LaneEndSummary } from '../../network/end-summary'
import { carriesTraffic, laneEndCentre } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import { boundaryAcross, boundaryAt, isLinked, unlinkedPairs, type RoadBoundary } from '../../network/resolve/boundary'
import { resolveConnection } from '../../network/resolve/connection'
import { adjoin } from '../../network/resolve/fit'
import { resolveLink } from '../../network/resolve/road-link'
import type { JunctionSummary } from '../../network/summary'
import { lanePlace } from './lane-link-report'
import type { Report, Scene } from './rule'
import { capitalised, several } from './words'

export interface Stranded {
  roadEnd: LinkedRoadEnd
  lanes: LaneEndSummary[]
  /** No lane of that direction is served, so changing lanes does not help. */
  all: boolean
  /** Traffic does drive on beyond that end, so this is not simply where it ends. */
  open: boolean
  /** "junction 9" or "road 2". */
  beyond: string
  related: Place
}

type Way = 'arrives' | 'departs'

export function strandedAtJunction(junction: JunctionSummary, way: Way, scene: Scene): Stranded[] {
  const served = scene.memo(servedLanes, junction)
  if (!served) return []
  const related = { key: junction.key, path: '', attribute: 'id' }
  return scene
    .arms(junction.id)
    .filter(
      (arm) => arm.road.sound && arm.road.junction === undefined && resolveLink(arm, scene).target === junction.id,
    )
    .flatMap((arm) =>
      stranded(arm, way, (lane) => served.has(lane), { open: true, beyond: `junction ${junction.id}`, related }),
    )
}

export function strandedAtBoundary(boundary: RoadBoundary, way: Way, scene: Scene): Stranded[] {
  if (
    boundary.kind !== 'road' ||
    !boundary.settled ||
    (!boundary.links.length && !adjoin(boundary.a, boundary.b, scene))
  )
    return []
  const served = (lane: LaneEndSummary): boolean =>
    isLinked(boundary, lane) || unlinkedPairs(boundary, scene).flat().includes(lane)
  return [
    [boundary.a, boundary.b],
    [boundary.b, boundary.a],
  ].flatMap(([roadEnd, other]) =>
    stranded(roadEnd!, way, served, {
      open: other!.lanes.some((lane) => lane.departs && carriesTraffic(lane)),
      beyond: `road ${other!.road.id}`,
      related: { key: other!.key, path: '', attribute: 'id' },
    }),
  )
}

function stranded(
  roadEnd: LinkedRoadEnd,
  way: Way,
  served: (lane: LaneEndSummary) => boolean,
  beyond: Pick<Stranded, 'open' | 'beyond' | 'related'>,
): Stranded[] {
  const driven = roadEnd.lanes.filter((lane) => lane[way] && carriesTraffic(lane))
  // A two-way lane, such as a median for turning, is left and entered sideways.
  const lanes = driven.filter((lane) => lane.arrives !== lane.departs && !served(lane))
  return lanes.length ? [{ roadEnd, lanes, all: lanes.length === driven.length, ...beyond }] : []
}

/** The arms' lanes that the junction takes on or feeds. Undefined while it has a fault that may hide some. */
function servedLanes(junction: JunctionSummary, scene: Scene): Set<LaneEndSummary> | undefined {
  if (junction.type !== 'default' && junction.type !== 'direct') return undefined
  const { connections } = scene.entry(junction.key)!
  if (connections.some((connection) => !connection.virtual && !resolveConnection(connection, scene).stated))
    return undefined
  const boundaries =
    junction.type === 'direct' ? connections.map((connection) => boundaryAcross(connection, scene)) : []
  const listed =
    junction.type === 'direct'
      ? []
      : connections.map((connection) => resolveConnection(connection, scene).stated?.to.road)
  for (const road of new Set([...scene.members(junction.id), ...listed])) {
    if (!road) continue
    if (!road.sound) return undefined
    for (const end of ENDS) {
      const roadEnd = road.ends[end]
      const { target, fault } = resolveLink(roadEnd, scene)
      if (fault || (!target && (roadEnd.link || roadEnd.lanes.some(carriesTraffic)))) return undefined
      const boundary = boundaryAt(roadEnd, scene)
      if (boundary) boundaries.push(boundary)
    }
  }
  const served = new Set<LaneEndSummary>()
  for (const boundary of boundaries) {
    if (!boundary) return undefined
    for (const { from, to, meant } of boundary.links) {
      if (from) served.add(from)
      if (to) served.add(to)
      if (meant) served.add(meant)
    }
    for (const [, lane] of unlinkedPairs(boundary, scene)) served.add(lane)
  }
  return served
}

/** "Lanes -1 and -2 of road 3", and the finding's other particulars. */
export function strandedReport({ roadEnd, lanes, related }: Stranded, predicate: (plural: boolean) => string): Report {
  return {
    message: `${capitalised(
      several(
        'lane',
        lanes.map(({ lane }) => lane),
      ),
    )} of road ${roadEnd.road.id} ${predicate(lanes.length > 1)}`,
    place: lanePlace(roadEnd, lanes[0]!),
    related,
    points: [laneEndCentre(lanes[0]!)],
    roads: [roadEnd.road.id],
    junction: linkedJunction(roadEnd.link),
  }
}
