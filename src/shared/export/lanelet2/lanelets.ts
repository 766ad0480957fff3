// Each piece as lanelets, with their tags and those of their bounds.
import { DEGREE, wrapAngle } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { memoised } from '../../memo'
import { drivesTowards } from '../../model/lanes'
import type { Road } from '../../model/road'
import type { LaneGraph } from '../../traffic/lane-graph'
import { wayOf, type Leg } from '../../traffic/leg'
import { children } from '../../xml/node'
import { short } from '../text'
import type { Osm, OsmNode, Relation, Tags, Way } from './osm'
import { roadTypeAt, type Speeds } from './speeds'
import {
  inside,
  middleOf,
  piecesOf,
  SMALLEST,
  type Bound,
  type Corner,
  type Piece,
  type Strip,
  type Strips,
} from './strips'
import { rootOf } from './unite'

/** A connecting road that turns less goes straight on. */
const LEAST_TURN = 35 * DEGREE
const TURN_PROBES = 8

export class Lanelets {
  /** One for each leg of its strip, in their order, or a single one. */
  private readonly byPiece = new Map<Piece, Relation[]>()

  constructor(
    readonly osm: Osm,
    readonly strips: Strips,
    private readonly speeds: Speeds,
  ) {
    for (const strip of strips.all()) {
      tagLaneChanges(strip, strips.graph)
      // Autoware cannot drive a lanelet backwards, so a two-way lane has one for each direction.
      const legs = strip.legs.length ? strip.legs : [undefined]
      for (const piece of piecesOf(strip))
        this.byPiece.set(
          piece,
          legs.map((leg) => this.add(piece, leg)),
        )
    }
  }

  of(piece: Piece): Relation[] {
    return this.byPiece.get(piece) ?? []
  }

  /** Those in which a leg's traffic arrives at s: one, and any branches over it. */
  at(leg: Leg, s: number): Relation[] {
    const strip = this.strips.of(leg)!
    const before = inside(strip.section.rows, s - wayOf(leg) * 2 * SMALLEST)
    return piecesOf(strip)
      .filter(({ stations }) => stations[0]! <= before && before < stations.at(-1)!)
      .map((piece) => this.of(piece)[strip.legs.indexOf(leg)]!)
  }

  private add(piece: Piece, leg: Leg | undefined): Relation {
    const { strip } = piece
    const { road, section } = strip.section.rows
    const s = middleOf(piece)
    const limit = strip.use.endsWith('walkway') ? undefined : this.speeds.limitAt(strip, leg, s)
    const type = roadTypeAt(road, s)
    const ways = piece.bounds.map((bound) => this.wayOf(bound))
    const [left, right] = (leg ? wayOf(leg) > 0 : runsAlongS(strip)) ? ways : ways.reverse()
    const isTwoWay = !leg && (strip.use.endsWith('walkway') || strip.lane.direction === 'both')
    return this.osm.relation(
      [
        ['left', left!],
        ['right', right!],
      ],
      {
        type: 'lanelet',
        subtype: strip.use,
        ...(leg && usersOf(leg, type)),
        location: type === 'rural' || type === 'motorway' ? 'nonurban' : 'urban',
        one_way: isTwoWay ? 'no' : 'yes',
        speed_limit: limit === undefined || limit === Infinity ? undefined : short(limit * 3.6, 100),
        turn_direction: leg && road.junction !== undefined ? turnOf(leg) : undefined,
        road_name: road.name,
        'opendrive:road': road.id,
        'opendrive:section': section.index,
        'opendrive:lane': strip.lane.id,
      },
    )
  }

  private wayOf(bound: Bound): Way {
    return (bound.way ??= this.osm.way(
      [
        this.nodeOf(bound.start),
        ...bound.course!.slice(1, -1).map((point) => this.osm.node(point)),
        this.nodeOf(bound.end),
      ],
      bound.tags,
    ))
  }

  private nodeOf(corner: Corner): OsmNode {
    const root = rootOf(corner)
    return (root.node ??= this.osm.node(root.point))
  }
}

/** A shoulder goes the way of the traffic nearest to it, whichever side of the reference line it is on. */
function runsAlongS({ section, lane, index, use }: Strip): boolean {
  const [nearest] = section.strips
    .filter(({ legs }) => use === 'road_shoulder' && legs.length === 1)
    .sort((a, b) => Math.abs(a.index - index) - Math.abs(b.index - index))
  return drivesTowards(nearest?.lane ?? lane, section.rows.road.rule, 'end')
}

/** Autoware plans only on the subtype `road`, so a motorway is that too, and not `highway`. */
function usersOf({ open, lane }: Leg, roadType: string | undefined): Tags {
  if (open) return { 'participant:vehicle': roadType === 'motorway' ? 'yes' : undefined }
  const allowed = children(lane.node, 'access')
    .filter(({ attrs }) => attrs.rule === 'allow')
    .flatMap((access) => [access.attrs.restriction, ...children(access, 'restriction').map(({ attrs }) => attrs.type)])
  const isForBuses = [lane.type, ...allowed].some((user) => user === 'bus' || user === 'taxi')
  return isForBuses ? { subtype: 'bus_lane' } : { 'participant:vehicle': 'no' }
}

function turnOf(leg: Leg): string {
  const turn = wayOf(leg) * turnAlong(leg.road)
  return Math.abs(turn) < LEAST_TURN ? 'straight' : turn > 0 ? 'left' : 'right'
}

/** Summed in steps, since the headings at the ends of a U-turn do not tell left from right. */
const turnAlong = memoised((road: Road): number => {
  const headings = Array.from(
    { length: TURN_PROBES + 1 },
    (_, i) => referencePose(road, (road.length * i) / TURN_PROBES).hdg,
  )
  return headings.slice(1).reduce((sum, hdg, i) => sum + wrapAngle(hdg - headings[i]!), 0)
})

/**
 * Says on a strip's right bounds what the lane graph allows. Lanelet2 would go by the paint alone, and so forbid a
 * change where there is none.
 */
function tagLaneChanges(left: Strip, graph: LaneGraph): void {
  const right = left.section.strips.find(({ index }) => index === left.index + 1)
  if (!right || !left.legs.some((leg) => right.legs.some(({ towards }) => towards === leg.towards))) return
  const allows = (from: Strip, to: Strip, { stations }: Piece): string => {
    const [start, end] = [stations[0]!, stations.at(-1)!]
    const changes = from.legs.flatMap((leg) => graph.changesOf(leg)).filter(({ leg }) => leg.lane === to.lane)
    const isAllowed = changes.some((change) => {
      const [low, high] = [Math.min(change.from, change.to), Math.max(change.from, change.to)]
      return Math.min(high, end) - Math.max(low, start) > Math.min(high - low, end - start) / 2
    })
    return isAllowed ? 'yes' : 'no'
  }
  left.pieces.forEach((piece, i) => {
    const bound = piece.bounds[1]
    if (bound !== right.pieces[i]!.bounds[0]) return
    const [toLeft, toRight] = [allows(right, left, piece), allows(left, right, piece)]
    const tags =
      toLeft === toRight ? { lane_change: toLeft } : { 'lane_change:left': toLeft, 'lane_change:right': toRight }
    bound.tags = { ...bound.tags, ...tags }
  })
}
