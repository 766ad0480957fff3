// The little that the rest of the map needs to know of a block, as plain data that a worker can return.
import type { End } from '../model/end'
import {
  permanentLaneLinks,
  readJunction,
  type Connection,
  type ConnectionLaneLink,
  type Junction,
} from '../model/junction'
import { readRoad, type Road } from '../model/road'
import type { XmlNode } from '../xml/node'
import { summariseEnd, type EndSummary } from './end-summary'

export type { EndSummary }

export interface RoadSummary {
  kind: 'road'
  key: number
  id: string
  name: string
  length: number
  junction: string | undefined
  rule: Road['rule']
  /** False where a value that shapes the road or its lanes could not be read, so that its lane ends are guesses. */
  sound: boolean
  ends: Record<End, EndSummary>
}

export interface ConnectionSummary extends Omit<Connection, 'node' | 'laneLinks'> {
  /** The attribute that holds `road`, or should. */
  attribute: 'connectingRoad' | 'linkedRoad'
  /** It only says that a way exists, and no road carries it. */
  virtual: boolean
  laneLinks: Omit<ConnectionLaneLink, 'node'>[]
}

export interface JunctionSummary {
  kind: 'junction'
  key: number
  id: string
  name: string
  type: Junction['type']
  connections: ConnectionSummary[]
}

export type Summary = RoadSummary | JunctionSummary

/** Elements whose flaws leave a road's shape as it is. */
const SHAPELESS = new Set(['road', 'predecessor', 'successor'])

export function summarise(key: number, root: XmlNode): Summary | undefined {
  if (root.name === 'road') return summariseRoad(key, readRoad(root))
  if (root.name === 'junction') {
    const { id, name, type, connections } = readJunction(root)
    return {
      kind: 'junction',
      key,
      id,
      name,
      type,
      connections: connections.map((each) => summariseConnection(each, type)),
    }
  }
  return undefined
}

export function summariseRoad(key: number, stated: Road): RoadSummary {
  const road = asDrawn(stated)
  const { id, name, length, junction, rule } = stated
  const sound =
    road.geometries.length > 0 &&
    road.geometries.every((geometry, i) => geometry.length >= 0 && geometry.index === i) &&
    road.sections.length > 0 &&
    road.flaws.every(({ node }) => SHAPELESS.has(node.name))
  return {
    kind: 'road',
    key,
    id,
    name,
    length,
    junction,
    rule,
    sound,
    ends: { start: summariseEnd(road, 'start'), end: summariseEnd(road, 'end') },
  }
}

/** The road up to where its reference line ends. A wrong `length` is one fault, and should not also open gaps. */
function asDrawn(road: Road): Road {
  const last = road.geometries.at(-1)
  const length = last && last.length >= 0 ? last.s + last.length : road.length
  if (length === road.length) return road
  const sections = road.sections.map((each) => (each.end === road.length ? { ...each, end: length } : each))
  return { ...road, length, sections }
}

function summariseConnection(connection: Connection, type: Junction['type']): ConnectionSummary {
  const { index, id, incomingRoad, road, contactPoint, node } = connection
  const isLinked = road === undefined ? type === 'direct' : node.attrs.connectingRoad === undefined
  return {
    index,
    id,
    incomingRoad,
    road,
    contactPoint,
    attribute: isLinked ? 'linkedRoad' : 'connectingRoad',
    virtual: node.attrs.type === 'virtual',
    laneLinks: permanentLaneLinks(connection).map((link) => ({ from: link.from, to: link.to, index: link.index })),
  }
}
