// What stands on a road or is stated along it: signals, objects, references to those, tunnels and bridges.
import type { Block } from '../document/block'
import type { Point } from '../finding'
import { Station } from '../geometry/station'
import { numberOr } from '../model/lane-records'
import type { Road } from '../model/road'
import { capitalised, clipped } from '../rules/words'
import { child, children, type XmlNode } from '../xml/node'
import { joinPath, step } from '../xml/path'
import { boxOf, type Change } from './change'
import { placeOf } from './comparison'
import { schemaAt, type Schema } from './schema'
import type { Version } from './version'

export const KINDS: Record<string, { element: 'signal' | 'object'; noun: string }> = {
  signal: { element: 'signal', noun: 'signal' },
  signalReference: { element: 'signal', noun: 'signal reference' },
  object: { element: 'object', noun: 'object' },
  objectReference: { element: 'object', noun: 'object reference' },
  tunnel: { element: 'object', noun: 'tunnel' },
  bridge: { element: 'object', noun: 'bridge' },
}

/** Metres. What follows its road may be this much out. */
export const CARRIED_WITHIN = 0.01

export interface Item {
  node: XmlNode
  block: Block
  path: string
  schema: Schema
  roadLength: number
  /** Absent where it or its road has no place. `facing` is a heading in the world. */
  pose?: { point: Point; facing: number }
}

export function itemsOn(block: Block, version: Version): Item[] {
  const road = version.road(block)!
  return Object.entries(KINDS).flatMap(([name, { element }]) =>
    children(road.node, `${element}s`).flatMap((holder, holderIndex) =>
      children(holder, name).map((node, index) => ({
        node,
        block,
        path: joinPath(step(holder.name, holderIndex), step(name, index)),
        schema: schemaAt('road', holder.name, name),
        roadLength: road.length,
        pose: poseOf(node, road, version),
      })),
    ),
  )
}

function poseOf(node: XmlNode, road: Road, version: Version): Item['pose'] {
  const [elsewhere, inertial] = [child(node, 'positionRoad'), child(node, 'positionInertial')]
  const ground = (elsewhere && version.road(version.roadBlock(elsewhere.attrs.roadId))) ?? road
  const placing = elsewhere ?? node
  const middle = node.name === 'tunnel' || node.name === 'bridge' ? numberOr(node, 'length', 0) / 2 : 0
  const s = numberOr(placing, 's', NaN) + middle
  if (!ground.geometries.length || Number.isNaN(s)) return undefined
  const station = new Station(ground, s)
  const [x, y] = station.point(numberOr(placing, 't', 0))
  const point: Point = inertial
    ? version.point(['x', 'y', 'z'].map((axis) => numberOr(inertial, axis, 0)) as Point)
    : [x, y, station.z + numberOr(placing, 'zOffset', 0)]
  const turn =
    node.name === 'object'
      ? numberOr(node, 'hdg', 0)
      : numberOr(placing, 'hOffset', 0) + (node.attrs.orientation === '+' ? Math.PI : 0)
  return { point, facing: station.pose.hdg + turn }
}

export const runsAlong = (node: XmlNode): boolean =>
  node.name === 'tunnel' || node.name === 'bridge' || !!child(node, 'repeat')

export function changeOf({ node, block, path, pose }: Item, words: string): Omit<Change, 'kind'> {
  const { element, noun } = KINDS[node.name]!
  const { id = '' } = node.attrs
  return {
    element,
    id,
    message: `${capitalised(`${noun} ${clipped(id)}`.trim())}${words}.`,
    road: block.id ?? '',
    box: boxOf(pose ? [pose.point] : []),
    place: placeOf(block, path),
  }
}
