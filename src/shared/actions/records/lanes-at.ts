// A road's lanes and ground at one station, as signals and objects need them.
import { clamp } from '../../clamp'
import { inForce } from '../../geometry/cubic'
import { centreOf, laneEdges, NO_WIDTH, widthOf, type LaneEdges } from '../../geometry/lane-edges'
import { Station } from '../../geometry/station'
import { readHeights } from '../../model/lane-records'
import { drivesTowards, isDrivable } from '../../model/lanes'
import type { Road } from '../../model/road'

/** The traffic that a signal addresses: along s, against s, or both. */
export type Orientation = '+' | '-' | 'none'

/** To the micrometre, so that sums of widths are written plainly. */
export const tidy = (value: number): number => Number(value.toFixed(6))

/** The lanes that have a width at s, from left to right. */
export const lanesAt = (road: Road, s: number): LaneEdges[] =>
  laneEdges(road, inForce(road.sections, s)!, s).filter((edges) => widthOf(edges) > NO_WIDTH)

/** The driving lanes at s whose traffic is addressed. */
export function trafficAt(road: Road, s: number, facing: Orientation): LaneEdges[] {
  return lanesAt(road, s).filter(
    ({ lane }) =>
      isDrivable(lane.type) && (facing === 'none' || drivesTowards(lane, road.rule, facing === '+' ? 'end' : 'start')),
  )
}

/** The least and the greatest t of some lanes. */
export function extent(lanes: LaneEdges[]): [right: number, left: number] {
  const ts = lanes.length ? lanes.flatMap(({ inner, outer }) => [inner, outer]) : [0]
  return [Math.min(...ts), Math.max(...ts)]
}

/** The direction of the traffic that passes nearest to t. */
export function facingAt(road: Road, s: number, t: number): '+' | '-' {
  const away = (edges: LaneEdges): number => Math.abs(centreOf(edges) - t)
  const lane = trafficAt(road, s, 'none').sort((a, b) => away(a) - away(b))[0]?.lane ?? {
    id: t > 0 ? 1 : -1,
    direction: 'standard',
  }
  return drivesTowards(lane, road.rule, 'end') ? '+' : '-'
}

/** The height of the ground above the reference line, which is what `zOffset` counts from. */
export function groundAt(road: Road, s: number, t: number): number {
  const lanes = lanesAt(road, s)
  const [right, left] = extent(lanes)
  const under = lanes.find(({ inner, outer }) => (t - inner) * (t - outer) <= 0)
  const kerb = under && inForce(readHeights(under.lane), s)
  const station = new Station(road, s)
  return station.point(clamp(t, right, left), kerb?.outer)[2] - station.z
}
