// How a connecting road's ends lie against its arms.
import { slopeAt, valueAt } from '../../geometry/cubic'
import { laneEdges, type LaneEdges } from '../../geometry/lane-edges'
import { apart } from '../../geometry/polygon'
import { toLocal, toWorld, wrapAngle } from '../../geometry/pose'
import { Station } from '../../geometry/station'
import { distance } from '../../geometry/vector'
import { ENDS, type End } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { armAt, distanceTo, type ArmLane } from './arm'
import { gateAt, type Gate } from './course'
import type { ConnectingRoad } from './layout'

/** Metres and radians within which a connecting road is left alone. */
export const MEETS = 2e-3
export const ALIGNED = 1e-3
/** Rise per metre. */
const SAME_SLOPE = 5e-3

interface LinkedLane {
  edges: LaneEdges
  other: ArmLane
}

export function edgesAt(road: Road, end: End): LaneEdges[] {
  const section = sectionAtEnd(road, end)
  return section ? laneEdges(road, section, sAt(road, end)) : []
}

/** The linked lanes at one end. The first is the one to hold on to: drivable, and nearest the reference line. */
export function linkedLanesAt({ road, arms, paths, held }: ConnectingRoad, end: End): LinkedLane[] {
  if (held?.[end]) return []
  const rank = ({ edges: { lane } }: LinkedLane): number => Math.abs(lane.id) + (isDrivable(lane.type) ? 0 : 1000)
  return edgesAt(road, end)
    .flatMap((edges) => {
      const { id, links } = edges.lane
      const entering = paths.find(({ entry, lanes }) => entry === end && lanes[0]!.id === id)?.from?.lane.id
      const [other] = [links[end][0]?.id, entering].flatMap(
        (named) => arms[end]?.lanes.find((lane) => lane.id === named) ?? [],
      )
      return other ? [{ edges, other }] : []
    })
    .sort((a, b) => rank(a) - rank(b))
}

export function wantedGate(inner: ConnectingRoad, end: End): Gate {
  const [anchor] = linkedLanesAt(inner, end)
  if (anchor) return gateAt(anchor.other, end, anchor.edges.lane.id < 0 ? 'left' : 'right', anchor.edges.inner)
  return inner.held?.[end] ?? presentGate(inner.road, end)
}

export function presentGate(road: Road, end: End): Gate {
  const { pose, z, roll, s } = new Station(road, sAt(road, end))
  return { ...pose, z, roll, slope: slopeAt(road.elevation, s) }
}

/** Whether every linked lane meets its arm, in position, heading and slope. */
export function meetsArms(inner: ConnectingRoad, ends: readonly End[] = ENDS): boolean {
  return ends.every((end) => {
    const linked = linkedLanesAt(inner, end)
    if (!linked.length) return !inner.held?.[end]
    // The road's own end, seen as an arm, faces the real one.
    const own = armAt(inner.road, end)
    return linked.every(({ edges, other }) => {
      const lane = own.lanes.find(({ id }) => id === edges.lane.id)
      const near = (hand: 'left' | 'right', { x, y, z }: ArmLane['left']): boolean =>
        !!lane && distance([lane[hand].x, lane[hand].y, lane[hand].z], [x, y, z]) < MEETS
      const slope = Math.min(
        ...[lane?.left.slope, lane?.right.slope].map((each = 0) => Math.abs(each + other.left.slope)),
      )
      const aligned = Math.abs(wrapAngle(own.hdg + Math.PI - other.left.hdg)) < ALIGNED
      return (
        near('left', other.right) && near('right', other.left) && aligned && (!other.drivable || slope < SAME_SLOPE)
      )
    })
  })
}

/** Metres. Lanes that are further apart than this are linked by mistake. */
const MISLINKED = 1.5
const UNMOVED = 1e-6

/**
 * The ends at which an edit has parted a connecting road from its arm. One that lies as it did is not the edit's
 * business, whether it fits or not. One whose lane links are missing or wrong is `held` as it lay against its arm.
 */
export function partedEnds(
  now: ConnectingRoad,
  was: ConnectingRoad | undefined,
): { ends: End[]; held: ConnectingRoad['held'] } {
  const held: ConnectingRoad['held'] = {}
  const ends = ENDS.filter((end) => {
    if (!was) return !meetsArms(now, [end])
    if (now.road === was.road && now.arms[end]?.model === was.arms[end]?.model) return false
    const [old, linked] = [linkedLanesAt(was, end), linkedLanesAt(now, end)]
    const gate = presentGate(was.road, end)
    if (old.length ? apart(wantedGate(was, end), gate) > MISLINKED : !linked.length) {
      const [from, to] = [was.arms[end], now.arms[end]]
      if (!from || !to || distanceTo(from, gate) > MISLINKED) return false
      const rise = valueAt(to.model.elevation, to.s) - valueAt(from.model.elevation, from.s)
      if (apart(from, to) + Math.abs(wrapAngle(from.hdg - to.hdg)) + Math.abs(rise) < UNMOVED) return false
      held[end] = { ...gate, ...toWorld(to, toLocal(from, gate)), z: gate.z + rise }
      return true
    }
    const numbers = (inner: ConnectingRoad, each: LinkedLane[]): number[] => [
      ...Object.values(presentGate(inner.road, end)),
      ...each.flatMap(({ edges, other }) => [
        edges.inner,
        edges.outer,
        ...Object.values(other.left),
        ...Object.values(other.right),
      ]),
    ]
    const [a, b] = [numbers(was, old), numbers(now, linked)]
    return !meetsArms(now, [end]) && (a.length !== b.length || a.some((value, i) => Math.abs(value - b[i]!) > UNMOVED))
  })
  return { ends, held }
}
