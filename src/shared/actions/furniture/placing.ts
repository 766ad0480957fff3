// Where things stand on a road's cross-section, and writing them.
import { z } from 'zod'
import { elementAt } from '../../catalogue'
import { clamp } from '../../clamp'
import { inForce } from '../../geometry/cubic'
import { centreOf, laneEdges, NO_WIDTH, widthOf, type LaneEdges } from '../../geometry/lane-edges'
import { Station } from '../../geometry/station'
import { readHeights } from '../../model/lane-records'
import { drivesTowards, isDrivable } from '../../model/lanes'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { element, type AttributeValues, type XmlNode } from '../../xml/node'
import { conform } from '../conform'
import type { Edit } from '../edit'
import { claimId } from '../road/references'
import { requireStation } from '../road/stations'
import { ensure, reworkRoad, soundRoad } from '../road/tree'

export const orientation = z
  .enum(['+', '-', 'none'])
  .describe('The traffic that it addresses: + along s, - against s, none for both.')
export type Orientation = z.infer<typeof orientation>
export const across = z.number().describe('Metres to the left of the reference line.')

/** To the micrometre, so that sums of widths are written plainly. */
export const tidy = (value: number): number => Number(value.toFixed(6))

export function roadAt(edit: Edit, id: string, s: number): Road {
  const road = soundRoad(edit, id)
  requireStation(road, s)
  if (edit.revision < 4)
    throw new Refusal(
      `Signals and objects are written for OpenDRIVE 1.4 and later, and this map is 1.${edit.revision}.`,
    )
  return road
}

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

export const validity = (lanes: number[]): XmlNode =>
  element('validity', { fromLane: Math.min(...lanes), toLane: Math.max(...lanes) })

export function addItem(
  edit: Edit,
  road: string,
  kind: 'signal' | 'object',
  id: string | undefined,
  values: AttributeValues,
  inside: XmlNode[] = [],
): void {
  const usual = kind === 'object' ? { orientation: 'none', hdg: 0 } : {}
  const node = element(kind, { id: claimId(edit, kind, id), ...values }, inside)
  for (const [name, value] of Object.entries(usual)) node.attrs[name] ??= String(value)
  conform(node, edit.revision, elementAt(['road', `${kind}s`, kind]))
  reworkRoad(edit, road, (model) => ensure(model.node, `${kind}s`).children.push(node))
}
