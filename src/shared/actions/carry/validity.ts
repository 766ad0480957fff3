// The lanes that a signal or an object applies to, when it moves or lanes come.
import { inForce } from '../../geometry/cubic'
import { memoised } from '../../memo'
import { drivesTowards, isDrivable, laneById, lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { isStopLine, signalKind } from '../../model/signals'
import { child, children, element, type XmlNode } from '../../xml/node'
import { layerOf } from '../records/sections'
import { numberOf, put, setChildren } from '../tree'
import { laneCounterparts } from './cross-section'
import { spansLanes } from './items'

const boundsOf = (node: XmlNode): number[] => [numberOf(node, 'fromLane'), numberOf(node, 'toLane')]

const permanent = (item: XmlNode): XmlNode[] =>
  children(item, 'validity').filter((node) => layerOf(node) === 'permanent')

const idsOf = (lanes: Lane[]): number[] => lanes.map(({ id }) => id)

/** On the side that has the sign of `side`, from left to right. */
const drivingLanes = (section: LaneSection, side: number): Lane[] =>
  lanesOf(section).filter(({ id, type }) => id * side > 0 && isDrivable(type))

/** Whether they have the same ids and types. */
export function sameLanes(a: LaneSection, b: LaneSection): boolean {
  const [first, second] = [a, b].map((section) => String(lanesOf(section).map(({ id, type }) => id + type)))
  return first === second
}

/** The lanes that its `<validity>` elements name. */
export function validLanes(item: XmlNode, section: LaneSection): Lane[] {
  const ranges = permanent(item).map(boundsOf)
  return lanesOf(section).filter(({ id }) =>
    ranges.some((range) => id >= Math.min(...range) && id <= Math.max(...range)),
  )
}

/** Makes these the lanes that it applies to, with one element for each run of ids. */
export function writeValidity(item: XmlNode, ids: number[]): void {
  const runs: number[][] = []
  for (const id of [...new Set(ids)].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === id - 1) runs.at(-1)!.push(id)
    else runs.push([id])
  }
  const old = permanent(item)
  const nodes = runs.map((run, i) => put(old[i] ?? element('validity'), { fromLane: run[0], toLane: run.at(-1) }))
  setChildren(item, 'validity', [...nodes, ...children(item, 'validity').filter((node) => !old.includes(node))])
}

/**
 * The ids of the lanes whose traffic a signal addresses at s, were it to say nothing: the driving lanes, or on a path
 * those that it has. CARLA would stop cars at a pedestrian light, which therefore gets the pavements alone.
 */
export function facedLanes(signal: XmlNode, road: Road, s: number = numberOf(signal, 's') || 0): number[] {
  const { orientation } = signal.attrs
  const faced = lanesOf(inForce(road.sections, s)!).filter(
    (lane) =>
      (orientation !== '+' && orientation !== '-') ||
      drivesTowards(lane, road.rule, orientation === '+' ? 'end' : 'start'),
  )
  const kinds = signalKind(signal) === 'pedestrian-light' ? [isWalked] : [isDrivable, isRidden]
  const lanes = kinds.map((is) => faced.filter(({ type }) => is(type))).find(({ length }) => length)
  // The centre lane carries no traffic, so it stands for none.
  return lanes ? idsOf(lanes) : [0]
}

const isWalked = (type: string): boolean => ['sidewalk', 'walking', 'shared'].includes(type)
const isRidden = (type: string): boolean => ['biking', 'shared', 'tram', 'rail'].includes(type)

/** Whether a signal's validity names just the lanes that it faces at s. An arrow is about one lane, even the only one. */
function namesFacedLanes(item: XmlNode, road: Road, s: number): boolean {
  if (item.name !== 'signal' || signalKind(item) === 'arrow' || !permanent(item).length) return false
  const valid = idsOf(validLanes(item, inForce(road.sections, s)!))
  return String(valid.length ? valid : [0]) === String(facedLanes(item, road, s))
}

/**
 * A signal that governed all that it faced where it stood goes on doing so at `toS`. `old` is the signal as it was then.
 * False for any other item.
 */
export function keepFacedLanes(
  item: XmlNode,
  old: { item: XmlNode; road: Road; s: number },
  to: Road,
  toS: number,
): boolean {
  if (!namesFacedLanes(old.item, old.road, old.s)) return false
  // It may name them already, in a spelling of its own.
  if (!namesFacedLanes(item, to, toS)) writeValidity(item, facedLanes(item, to, toS))
  return true
}

/** Ids may be repeated, and a change of lanes has not moved a signal yet when its validity is seen to. */
const placeOf = ({ name, attrs }: XmlNode): string => [name, attrs.id, attrs.s, attrs.t].join(' ')

const signalsByPlace = memoised(
  (road: XmlNode) => new Map(children(child(road, 'signals'), 'signal').map((each) => [placeOf(each), each])),
)

/** What stops the traffic of one lane also stops that of a new lane beside it. */
function stopsTraffic(item: XmlNode): boolean {
  const stops = item.name === 'signal' && ['traffic-light', 'stop', 'give-way'].includes(signalKind(item))
  return stops || isStopLine(item) || item.name === 'signalReference'
}

/** Adds new driving lanes to a validity that is already renumbered. `to` is an edited copy of the tree of `from`. */
export function extendValidity(item: XmlNode, from: Road, to: Road): void {
  const s = numberOf(item, 's')
  const [before, after] = [inForce(from.sections, s)!, inForce(to.sections, s)!]
  const old = signalsByPlace(from.node).get(placeOf(item))
  if (old && keepFacedLanes(item, { item: old, road: from, s }, to, s)) return
  const valid = validLanes(item, after)
  if (!valid.length) return
  const known = new Set(laneCounterparts(before, after, true).values())
  const added = lanesOf(after).filter((lane) => {
    if (known.has(lane) || valid.includes(lane) || !isDrivable(lane.type)) return false
    const along = (each: Lane): boolean => drivesTowards(each, to.rule, 'end')
    const peers = [...known].filter((each) => isDrivable(each.type) && along(each) === along(lane))
    const away = (each: Lane): number => Math.abs(each.id - lane.id) + Math.abs(each.id) / 1000
    const [nearest] = peers.toSorted((a, b) => away(a) - away(b))
    if (!nearest || (item.name === 'signal' && signalKind(item) === 'arrow')) return false
    if (item.name === 'object' && !spansLanes(item)) return false
    return stopsTraffic(item) ? valid.includes(nearest) : peers.every((each) => valid.includes(each))
  })
  if (added.length) writeValidity(item, idsOf([...valid, ...added]))
}

/** Names the same lanes at the place that an item moves to, where they may have other numbers. */
export function translateValidity(item: XmlNode, from: Road, s: number, to: Road, toS: number): void {
  const [before, after] = [inForce(from.sections, s)!, inForce(to.sections, toS)!]
  const valid = validLanes(item, before)
  if (keepFacedLanes(item, { item, road: from, s }, to, toS)) return
  if (!valid.length || sameLanes(before, after)) return
  const counterparts = laneCounterparts(before, after, false)
  const lanes = [1, -1].flatMap((side) => {
    const [old, now] = [drivingLanes(before, side), drivingLanes(after, side)]
    const own = valid.filter(({ id }) => id * side > 0)
    const outermost = now.at(side > 0 ? 0 : -1)
    const paired = own.flatMap(
      (lane) => counterparts.get(lane) ?? (isDrivable(lane.type) && outermost ? outermost : []),
    )
    return old.length && old.every((lane) => own.includes(lane)) ? [...paired, ...now] : paired
  })
  if (lanes.length) writeValidity(item, idsOf(lanes))
}

/**
 * For an item that moves to another connecting road, where lanes have no counterparts. Driving lanes become those of
 * `movement`, which its traffic now takes, and others become the lanes of their type.
 */
export function transferValidity(item: XmlNode, before: LaneSection, after: LaneSection, movement: Lane[]): void {
  const [valid, all] = [validLanes(item, before), lanesOf(after)]
  if (!valid.length) return
  const governsTraffic = valid.some(({ type }) => isDrivable(type))
  const driven = all.filter((lane) => governsTraffic && movement.includes(lane))
  const alike = all.filter(({ type }) => (isDrivable(type) ? governsTraffic : valid.some((lane) => lane.type === type)))
  writeValidity(item, idsOf([driven, alike].find(({ length }) => length) ?? all))
}

/** Names the matching lanes on the other side of the centre, for traffic that has changed sides. */
export function mirrorValidity(item: XmlNode, section: LaneSection): void {
  const valid = idsOf(validLanes(item, section))
  const ids = valid.flatMap((id) => {
    const [own, other] = [idsOf(drivingLanes(section, id)), idsOf(drivingLanes(section, -id))]
    if (!own.includes(id)) return laneById(section, -id) && !other.includes(-id) ? -id : []
    if (own.every((each) => valid.includes(each))) return other
    return other.includes(-id) ? -id : other.at(id > 0 ? -1 : 0)!
  })
  if (ids.length) writeValidity(item, ids)
}
