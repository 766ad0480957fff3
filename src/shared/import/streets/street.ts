// A street runs from the node of one junction to that of the next. Its road is what is left between their setbacks.
import { armAt, type Arm } from '../../actions/layout/arm'
import { sectionElement, type CrossSection, type LaneSpec } from '../../actions/records/cross-section'
import { roadElement } from '../../actions/records/new-road'
import { inForce } from '../../geometry/cubic'
import { lengthOf } from '../../geometry/fit-poses'
import { constant } from '../../geometry/pieces'
import { bearing } from '../../geometry/polygon'
import { memoised } from '../../memo'
import { ENDS, opposite, type End } from '../../model/end'
import type { TrafficRule } from '../../model/lane-direction'
import type { Segment } from '../../model/plan-view'
import { readRoad, type Road } from '../../model/road'
import { carries, sectionAlong, type Leg } from './chains'
import type { StreetNode, Way } from './graph'
import { centred } from './section'

/** A street's reference line, with the s of each of its nodes. */
export interface Line {
  segments: Segment[]
  stations: number[]
}

/** The part of a street that lies on one way and has one cross-section. */
export interface Stretch {
  s: number
  end: number
  way: Way
  reversed: boolean
  /** As seen along the street. */
  section: CrossSection
}

export interface StreetEnd {
  street: Street
  end: End
  node: StreetNode
  /** Metres from the node to where the road ends. */
  setback: number
  crossing: Crossing
}

/** The nodes that make one junction, as the ends of all streets at them. A dead end is a crossing too. */
export interface Crossing {
  ends: StreetEnd[]
}

export interface Street extends Line {
  legs: Leg[]
  length: number
  rule: TrafficRule
  stretches: Stretch[]
  ends: Record<End, StreetEnd>
  /** It lies within a crossing, and gets no road of its own. */
  inside: boolean
}

/** Metres: the shortest road between two junctions. */
export const SHORTEST_ROAD = 1
/** Of streets in one crossing. The largest real ones have about 50, and movements grow with the square. */
const MOST_ENDS = 80
/** Metres per second. */
const TOWN_SPEED = 14
/** Any revision will do for a road that is only measured. */
const REVISION = 7

export const designSpeed = (way: Way): number => way.designSpeed ?? TOWN_SPEED

/** Streets with a crossing for each node at which any ends. */
export function streetsOf(chains: { legs: Leg[]; line: Line }[], rule: TrafficRule): Street[] {
  const crossings = new Map<StreetNode, Crossing>()
  return chains.map(({ legs, line }) => {
    const length = lengthOf(line.segments)
    const stretches: Stretch[] = []
    legs.forEach((leg, i) => {
      const [last, end] = [stretches.at(-1), i + 1 < legs.length ? line.stations[i + 1]! : length]
      if (last && (last.way === leg.way || end <= last.end)) last.end = Math.max(last.end, end)
      else {
        const { way, reversed } = leg
        stretches.push({ s: last?.end ?? 0, end, way, reversed, section: centred(sectionAlong(leg)) })
      }
    })
    const street: Street = { ...line, legs, length, rule, stretches, ends: {} as Street['ends'], inside: false }
    for (const end of ENDS) {
      const node = end === 'start' ? legs[0]!.from : legs.at(-1)!.to
      const crossing = crossings.get(node) ?? { ends: [] }
      crossings.set(node, crossing)
      crossing.ends.push((street.ends[end] = { street, end, node, setback: 0, crossing }))
    }
    return street
  })
}

export const farEnd = ({ street, end }: StreetEnd): StreetEnd => street.ends[opposite(end)]
export const armEnds = ({ ends }: Crossing): StreetEnd[] => ends.filter(({ street }) => !street.inside)
export const isDeadEnd = ({ crossing }: StreetEnd): boolean => crossing.ends.length === 1

export function crossingsOf(streets: Street[]): Set<Crossing> {
  return new Set(streets.flatMap(({ ends }) => [ends.start.crossing, ends.end.crossing]))
}

/** The s that lies so many metres from an end's node. */
export function stationOf({ street, end, setback }: StreetEnd, metres: number = setback): number {
  return end === 'start' ? metres : street.length - metres
}

export function roadLength({ length, ends }: Street): number {
  return length - ends.start.setback - ends.end.setback
}

export const stretchAt = ({ stretches }: Street, s: number): Stretch => inForce(stretches, s)!

/** The stretch with which a road meets its junction. */
export const stretchAtEnd = (end: StreetEnd): Stretch => stretchAt(end.street, stationOf(end, end.setback + 1e-6))

export const isRoundabout = ({ stretches }: Street): boolean => stretches.every(({ way }) => way.role === 'roundabout')

/** Whether traffic can drive the whole street from this end. */
export function isEntry({ street, end }: StreetEnd): boolean {
  return street.stretches.every(({ section }) => carries(section, street.rule, end === 'start'))
}

export const isOneWay = ({ ends }: Street): boolean => !isEntry(ends.start) || !isEntry(ends.end)

/** The direction in which a street leaves its node. */
export function outward({ street: { legs }, end }: StreetEnd): number {
  return end === 'start' ? bearing(legs[0]!.from, legs[0]!.to) : bearing(legs.at(-1)!.to, legs.at(-1)!.from)
}

const bare = (lanes: LaneSpec[]): LaneSpec[] => lanes.map(({ type, width }) => ({ type, width }))
const models = memoised<Stretch[], { road?: Road }>(() => ({}))

/** The whole street as a level road with no tapers. At any s, it has the lanes that a road cut there ends with. */
export function modelOf({ segments, stretches, rule }: Street): Road {
  return (models(stretches).road ??= readRoad(
    roadElement(
      { id: '', rule, segments },
      '-1',
      stretches.map(({ s, section }) => constant(s, section.offset ?? 0)),
      ...stretches.map(({ s, section }) =>
        sectionElement({ left: bare(section.left), right: bare(section.right) }, s, REVISION),
      ),
    ),
  ))
}

/** The arm that the street's road will be. */
export const armOf = (end: StreetEnd): Arm => armAt(modelOf(end.street), end.end, stationOf(end))

/** Takes a street into a crossing, with all else that is at its two ends. Where that would be too much, it is only left out. */
export function swallow(street: Street): Crossing {
  street.inside = true
  const [kept, other] = ENDS.map((end) => street.ends[end].crossing).sort((a, b) => b.ends.length - a.ends.length) as [
    Crossing,
    Crossing,
  ]
  if (kept !== other && kept.ends.length + other.ends.length <= MOST_ENDS)
    for (const end of other.ends.splice(0)) (end.crossing = kept).ends.push(end)
  return kept
}
