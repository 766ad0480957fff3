// The little that the rest of the map needs to know of a block, as plain data that a worker can return.
import type { Point } from '../finding'
import { roadBounds, type Bounds } from '../geometry/bounds'
import { Station } from '../geometry/station'
import type { End } from '../model/end'
import { readJunction } from '../model/junction'
import { readRoad, sAt, type Road, type RoadLink } from '../model/road'
import type { XmlNode } from '../xml/node'
import { roadMouths, type Mouth } from './mouth'

export interface EndSummary {
  /** Of the reference line; undefined for a road that has none. */
  pose: { point: Point; hdg: number } | undefined
  link: Omit<RoadLink, 'node'> | undefined
  mouths: Mouth[]
}

export interface RoadSummary {
  kind: 'road'
  key: number
  id: string
  name: string
  length: number
  junction: string | undefined
  bounds: Bounds | undefined
  ends: Record<End, EndSummary>
}

export interface JunctionSummary {
  kind: 'junction'
  key: number
  id: string
  name: string
}

export type Summary = RoadSummary | JunctionSummary

export function summarise(key: number, root: XmlNode): Summary | undefined {
  if (root.name === 'junction') {
    const { id, name } = readJunction(root)
    return { kind: 'junction', key, id, name }
  }
  if (root.name !== 'road') return undefined
  const road = readRoad(root)
  const { id, name, length, junction } = road
  const ends = { start: summariseEnd(road, 'start'), end: summariseEnd(road, 'end') }
  return { kind: 'road', key, id, name, length, junction, bounds: roadBounds(road), ends }
}

function summariseEnd(road: Road, end: End): EndSummary {
  const station = road.geometries.length ? new Station(road, sAt(road, end)) : undefined
  const stated = road.links[end]
  const link = stated && {
    elementType: stated.elementType,
    elementId: stated.elementId,
    contactPoint: stated.contactPoint,
    elementS: stated.elementS,
  }
  return {
    pose: station && { point: [station.pose.x, station.pose.y, station.z], hdg: station.pose.hdg },
    link,
    mouths: roadMouths(road, end),
  }
}
