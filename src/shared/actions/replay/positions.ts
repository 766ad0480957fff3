// The ways in which an action's keys name an element by its position. An action that uses these keys needs nothing more.
import type { BlockRef } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import { inForce } from '../../geometry/cubic'
import { NEAR_S } from '../../geometry/pieces'
import { laneById } from '../../model/lanes'
import { readRoad } from '../../model/road'
import { child, children, element, type XmlNode } from '../../xml/node'
import { nodeAt, pathOfTrail, trailAt } from '../../xml/path'
import type { Action } from '../action'
import { handlesOf, pointRef } from '../geometry/handles'

export interface Position {
  /** The key of the call, with those that lead to it: "changes.2.path". */
  key: string
  in: BlockRef
  /** The tree to look in, where that is not the block's own. */
  view?(root: XmlNode): XmlNode
  /** The element that the call names. */
  find(root: XmlNode): XmlNode | undefined
  /** Makes the call name the last of this trail, whose first is that `occurrence` of its id. */
  aim(call: Keys, trail: XmlNode[], occurrence: number | undefined): void
  /** It only marks a place, and the action is not about it. */
  landmark?: boolean
}

/** The keys that matter here, of a call that fits its action's schema. */
export interface Keys {
  in?: BlockRef
  path?: string
  paths?: string[]
  changes?: Keys[]
  segments?: { keep?: number }[]
  road?: string
  junction?: string
  element?: string
  id?: string
  from?: unknown
  s?: number
  index?: number
  section?: number
  lane?: number
  occurrence?: number
  xml?: string
}

type Naming = (keys: Keys, action: Action) => Position[]

const placeAmongKind = (trail: XmlNode[]): number => children(trail.at(-2), trail.at(-1)!.name).indexOf(trail.at(-1)!)

const byPath: Naming = ({ in: ref, path = '', paths, changes, index, xml = '' }) => {
  if (!ref) return []
  const at = (key: string, from: string, set: (call: Keys, to: string) => void): Position => ({
    key,
    in: ref,
    find: (root) => nodeAt(root, from),
    aim(call, trail, occurrence) {
      call.in = { ...ref, occurrence }
      set(call, pathOfTrail(trail))
    },
  })
  if (paths) return paths.map((each, i) => at(`paths.${i}`, each, (call, to) => (call.paths![i] = to)))
  if (changes)
    return changes.map((each, i) => at(`changes.${i}.path`, each.path!, (call, to) => (call.changes![i]!.path = to)))
  const own = at('path', path, (call, to) => to && (call.path = to))
  if (index === undefined) return [own]
  const name = /<(?:[\w.-]+:)?([^\s/>!?]+)/.exec(xml.replace(/<!--[^]*?-->/g, ''))?.[1] ?? ''
  return [own, { ...indexed(ref, (root) => children(nodeAt(root, path), name)[index]), landmark: true }]
}

const indexed = (ref: BlockRef, find: Position['find']): Position => ({
  key: 'index',
  in: ref,
  find,
  aim: (call, trail) => void (call.index = placeAmongKind(trail)),
})

const byConnection: Naming = ({ junction, index }) =>
  junction === undefined || index === undefined
    ? []
    : [indexed({ element: 'junction', id: junction }, (root) => children(root, 'connection')[index])]

/** A road's corners and knots are not in its XML, so they get elements of their own. */
function withPoints(root: XmlNode): XmlNode {
  const points = (handlesOf(readRoad(root))?.points ?? []).map((point, start) => {
    const { kind, x, y } = point
    const shape = point.kind === 'corner' ? { radius: point.radius } : { hdg: point.hdg }
    return { ...element('point', { kind, x, y, ...shape }), start, end: start + 1 }
  })
  return { ...root, children: points }
}

const bySegment: Naming = ({ road, index }, { name, parameters }) => {
  if (road === undefined || index === undefined) return []
  const ref = { element: 'road', id: road }
  if (parameters.index === pointRef.index)
    return [{ ...indexed(ref, (root) => root.children[index]), view: withPoints }]
  const segment = (at: number) => (root: XmlNode) => children(child(root, 'planView'), 'geometry')[at]
  if (name !== 'insert-geometry' || !index) return [indexed(ref, segment(index))]
  // The index may lie past the last segment, so the one before marks the place.
  const aim: Position['aim'] = (call, trail) => void (call.index = placeAmongKind(trail) + 1)
  return [{ ...indexed(ref, segment(index - 1)), aim, landmark: true }]
}

const byKeptSegments: Naming = ({ road, segments = [] }, action) =>
  segments.flatMap(({ keep }, i) =>
    bySegment({ road, index: keep }, action).map((position): Position => ({
      ...position,
      key: `segments.${i}.keep`,
      aim: (call, trail) => void (call.segments![i]!.keep = placeAmongKind(trail)),
    })),
  )

const byLane: Naming = ({ road, section, lane, s, from }) => {
  if (road === undefined || (section === undefined && lane === undefined)) return []
  const find = (root: XmlNode): XmlNode | undefined => {
    const { sections } = readRoad(root)
    const station = s === undefined ? Number(from ?? 0) + NEAR_S : s - NEAR_S
    const found = section === undefined ? inForce(sections, station) : sections.find(({ index }) => index === section)
    return found && ((lane !== undefined && laneById(found, lane)?.node) || found.node)
  }
  const aim: Position['aim'] = (call, trail) => {
    if (section !== undefined) call.section = placeAmongKind(trail.slice(0, 3))
  }
  return [{ key: section === undefined ? 'lane' : 'section', in: { element: 'road', id: road }, find, aim }]
}

const byLanes: Naming = ({ road, changes = [] }, action) =>
  changes.flatMap((change, i) =>
    byLane({ ...change, road }, action).map((position): Position => ({
      ...position,
      key: `changes.${i}.${position.key}`,
      aim: (call, ...found) => position.aim(call.changes![i]!, ...found),
    })),
  )

const byOccurrence: Naming = ({ element: name, id, from = id, road, occurrence }) => {
  if (name === undefined || typeof from !== 'string') return []
  if (name !== 'signal' && name !== 'object') {
    const aim: Position['aim'] = (call, _, found) => void (call.occurrence = found)
    return [{ key: 'occurrence', in: { element: name, id: from, occurrence }, find: (root) => root, aim }]
  }
  if (road === undefined) return []
  const namesakes = (parent?: XmlNode): XmlNode[] => children(parent, name).filter(({ attrs }) => attrs.id === from)
  return [
    {
      key: 'occurrence',
      in: { element: 'road', id: road },
      find: (root) => namesakes(child(root, `${name}s`))[occurrence ?? 0],
      aim: (call, trail) => void (call.occurrence = namesakes(trail.at(-2)).indexOf(trail.at(-1)!)),
    },
  ]
}

const NAMINGS = [byPath, byConnection, bySegment, byKeptSegments, byLane, byLanes, byOccurrence]

export function positionsIn(call: ActionCall, action: Action): Position[] {
  return NAMINGS.flatMap((naming) => naming(call as Keys, action))
}

/** From the root to an element inside it. */
export const trailTo = (root: XmlNode, node: XmlNode): XmlNode[] => (node === root ? [root] : trailAt(root, node.start))
