// Which end of a road a link or a connection means. Exporters leave out contact points or give the wrong one, and a
// connection never says which end of its incoming road it is about.
import { apart } from '../geometry/polygon'
import { referencePose } from '../geometry/reference-line'
import { ENDS, opposite, type End } from '../model/end'
import type { Connection } from '../model/junction'
import type { Roads } from '../model/lookup'
import { meetsJunction, sAt, type Road, type RoadLink } from '../model/road'
import { laneEndGap, roadLaneEnds } from './lane-end'

/** A road's end with its link, from a model or from a summary. */
interface Linking {
  road: Pick<Road, 'id' | 'junction'>
  end: End
  link: Omit<RoadLink, 'node'> | undefined
}

/** What geometry says of two road ends. */
export interface Nearness<E> {
  /** They plainly belong together. */
  adjoin(a: E, b: E): boolean
  distance(a: E, b: E): number
  /** The distance within which an end that answers a link is believed, whichever way it faces. */
  touchDistance: number
}

export function namesBack({ link }: Linking, from: Linking): boolean {
  return link?.elementType === 'road' && link.elementId === from.road.id
}

/** Whether an end names the other's road, or the junction that that road lies in. */
function answers(end: Linking, from: Linking): boolean {
  return namesBack(end, from) || (end.link?.elementType === 'junction' && end.link.elementId === from.road.junction)
}

/** Around a very short road many ends are near, so there an answer counts for more than the way that they face. */
export function agrees<E extends Linking>(end: E, from: E, near: Nearness<E>): boolean {
  return answers(end, from) && near.distance(from, end) < near.touchDistance
}

/** Which of the named road's `ends` the link at `from` means, by its contact point, geometry and the links back. */
export function meantOf<E extends Linking>(from: E, ends: Record<End, E>, near: Nearness<E>): E {
  const { contactPoint } = from.link ?? {}
  const stated = ends[contactPoint ?? 'start']
  const second = ends[opposite(stated.end)]
  if (stated === from) return second
  if (second === from || near.adjoin(from, stated)) return stated
  if (near.adjoin(from, second)) return agrees(stated, from, near) && !answers(second, from) ? stated : second
  const nearer = near.distance(from, second) < near.distance(from, stated)
  if (answers(stated, from) === answers(second, from)) return !contactPoint && nearer ? second : stated
  return answers(second, from) && (nearer || !contactPoint) ? second : stated
}

/** Metres. Distances that differ by less tell nothing, as at the two ends of a ring. */
const PLAINLY = 0.05
/** An end that is this many times nearer than the road's other end is taken to be the one meant. */
const BY_FAR = 3

/** From one road's end to another's, along their reference lines. Infinity where either has none. */
export function endsApart(a: Road, aEnd: End, b: Road, bEnd: End): number {
  if (!a.geometries.length || !b.geometries.length) return Infinity
  return apart(referencePose(a, sAt(a, aEnd)), referencePose(b, sAt(b, bEnd)))
}

type ModelEnd = Linking & { road: Road }

const distance = (a: ModelEnd, b: ModelEnd): number => Math.round(endsApart(a.road, a.end, b.road, b.end) / PLAINLY)

const isNearerByFar = (a: ModelEnd, b: ModelEnd): boolean =>
  BY_FAR * (distance(a, b) + 1) < distance(a, { ...b, end: opposite(b.end) })

const lanesCoincide = (a: ModelEnd, b: ModelEnd): boolean =>
  roadLaneEnds(a.road, a.end).some((p) => roadLaneEnds(b.road, b.end).some((q) => laneEndGap(p, q) < PLAINLY))

/**
 * `meantOf` for the roads of a document. An edit may just have moved one of them, so a link that is answered needs no
 * support from geometry. Where both ends answer, only lanes that coincide overrule the contact point.
 */
export function meantEnd(road: Road, end: End, target: Road): End | undefined {
  const endOf = (of: Road, at: End): ModelEnd => ({ road: of, end: at, link: of.links[at] })
  const [from, ends] = [endOf(road, end), { start: endOf(target, 'start'), end: endOf(target, 'end') }]
  const stated = from.link?.contactPoint
  // Both ends of a ring lie at one place and name the ring, but neither means itself.
  if (road.id === target.id && stated === opposite(end)) return stated
  const isAnswered = stated && answers(ends[stated], from)
  if (isAnswered && !answers(ends[opposite(stated)], from)) return stated
  if (!road.geometries.length || !target.geometries.length) return stated
  return meantOf(from, ends, { adjoin: isAnswered ? lanesCoincide : isNearerByFar, distance, touchDistance: 0 }).end
}

/**
 * The end of a connection's incoming road that it is about, also where that road does not name the junction.
 * Undefined where it leaves that road part of the way along, or nothing tells.
 */
export function incomingEnd(
  roads: Roads,
  incoming: Road,
  { road, contactPoint }: Pick<Connection, 'road' | 'contactPoint'>,
  junction: string | undefined,
): End | undefined {
  const entered = roads.road(road)
  const link = contactPoint && entered?.links[contactPoint]
  const names = link?.elementType === 'road' && link.elementId === incoming.id
  if (names && link.elementS !== undefined) return undefined
  const ends = ENDS.filter((end) => meetsJunction(incoming, end, junction))
  if (ends.length === 1) return ends[0]
  if (!entered || !contactPoint) return undefined
  if (names) return meantEnd(entered, contactPoint, incoming)
  const [toStart, toEnd] = ENDS.map((end) => endsApart(entered, contactPoint, incoming, end))
  return toStart! < toEnd! ? 'start' : 'end'
}
