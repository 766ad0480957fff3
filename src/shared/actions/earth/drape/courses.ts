// What draping needs to know of each road, so that no road's tree has to be kept.
import { clamp } from '../../../clamp'
import type { Block } from '../../../document/block'
import type { Point } from '../../../finding'
import { inForce, JUST_INSIDE } from '../../../geometry/cubic'
import { laneEdges } from '../../../geometry/lane-edges'
import { knotAt, type Knot, type Piece } from '../../../geometry/pieces'
import type { Pose } from '../../../geometry/pose'
import { referencePose } from '../../../geometry/reference-line'
import { Station } from '../../../geometry/station'
import { mix } from '../../../geometry/vector'
import type { Road } from '../../../model/road'
import { Refusal } from '../../../refusal'
import { isStructure, itemsOf } from '../../carry/items'
import { numberOf } from '../../tree'
import type { Ground } from './terrain'

/** Metres between the cross-sections of a road, at most. */
const STEP = 4
const LONGEST_ROAD = 1_000_000

/** The outer edges of a road at one s. Their heights count from the reference line's. */
export interface Cut {
  s: number
  left: Point
  right: Point
}

/** A bridge or a tunnel. `side` is 1 for what lies above the ground, and -1 for what lies below it. */
interface Structure {
  from: number
  to: number
  side: 1 | -1
}

export interface Course {
  block: Block
  length: number
  junction: string | undefined
  /** As it was before. */
  elevation: Piece[]
  cuts: Cut[]
  structures: Structure[]
  /** Where the pieces of the new profile meet, with the height and the slope that the road had there. */
  knots: (Knot & { pose: Pose })[]
}

/** `pinned` are stations that must be knots. */
export function courseOf(block: Block, road: Road, knotSpacing: number, pinned: number[]): Course {
  const { length, junction } = road
  const elevation = road.elevation.map(({ s, a, b, c, d }) => ({ s, a, b, c, d }))
  const fixed = [...new Set([0, ...pinned.map((s) => clamp(s, 0, length)), length])].sort((a, b) => a - b)
  const stations = [0, ...fixed.slice(1).flatMap((to, i) => evenly(fixed[i]!, to, knotSpacing).slice(1))]
  return {
    block,
    length,
    junction,
    elevation,
    cuts: cutsOf(road),
    structures: itemsOf(road.node)
      .filter(isStructure)
      .map((node): Structure => {
        const from = Math.max(0, numberOf(node, 's'))
        return { from, to: Math.min(length, from + numberOf(node, 'length')), side: node.name === 'bridge' ? 1 : -1 }
      })
      .filter(({ from, to }) => to > from),
    knots: stations.map((s) => ({ ...knotAt(elevation, s, s > 0 && s === length), pose: referencePose(road, s) })),
  }
}

/** Both ends, and stations between them that are short to write. */
function evenly(from: number, to: number, most: number): number[] {
  const steps = Math.max(1, Math.ceil((to - from) / most))
  const inside = Array.from({ length: steps - 1 }, (_, i) =>
    Number((from + ((to - from) * (i + 1)) / steps).toFixed(2)),
  )
  return [from, ...inside, to]
}

export function cutsOf(road: Road): Cut[] {
  if (road.length > LONGEST_ROAD)
    throw new Refusal(`Road ${road.id} is over ${LONGEST_ROAD / 1000} km long, which is the limit for draping.`)
  return evenly(0, road.length, STEP).map((s) => cutAt(road, s))
}

function cutAt(road: Road, s: number): Cut {
  const within = Math.max(0, Math.min(s, road.length - JUST_INSIDE))
  const section = inForce(road.sections, within)
  const station = new Station(road, s, within, section)
  const edges = section ? laneEdges(road, section, s, within).flatMap(({ inner, outer }) => [inner, outer]) : []
  const pointAt = (t: number): Point => {
    const [x, y, z] = station.point(edges.length ? t : 0)
    return [x, y, z - station.z]
  }
  return { s, left: pointAt(Math.max(...edges)), right: pointAt(Math.min(...edges)) }
}

/** The middle of the lanes, with a height that counts from the reference line's. */
function middleAt({ cuts }: Course, s: number): Point {
  const from = inForce(cuts, s)!
  const to = cuts[cuts.indexOf(from, Math.max(0, Math.floor(s / STEP) - 1)) + 1] ?? from
  return mix(mix(from.left, from.right), mix(to.left, to.right), (s - from.s) / (to.s - from.s || 1))
}

export function structureAt({ structures }: Course, s: number): Structure | undefined {
  return structures.find(({ from, to }) => s >= from && s <= to)
}

/** The height of the reference line that would put the middle of the lanes on the ground. */
export function groundUnder(course: Course, s: number, ground: Ground): number {
  const [x, y, lifted] = middleAt(course, s)
  return ground(x, y) - lifted
}

/** NaN where the road does not lie on the ground. */
export const restingHeight = (course: Course, s: number, ground: Ground): number =>
  structureAt(course, s) ? NaN : groundUnder(course, s, ground)

export const oldHeight = ({ elevation, length }: Course, s: number): number =>
  knotAt(elevation, s, s > 0 && s === length).value
