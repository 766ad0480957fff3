// A crosswalk is a lanelet, and a regulatory element on each lanelet that drives over it.
import type { Point } from '../../finding'
import { cross, minus, mix, planDistance } from '../../geometry/vector'
import { lookOf } from '../../mesh/furniture/looks'
import { crossingCorners } from '../../mesh/furniture/signals'
import type { Road } from '../../model/road'
import { readSignals } from '../../model/signals'
import { children } from '../../xml/node'
import type { CentreLines } from './centre-lines'
import type { Lanelets } from './lanelets'
import type { Relation, Tags } from './osm'
import { paintOn, quadOf, type Quad } from './paint'
import { isInReach, piecesOf, SMALLEST, type StripRoad, type Strips } from './strips'

interface Crosswalk {
  lanelet: Relation
  /** The middles of its two ends. */
  ends: Point[]
}

/** By the road that lists them. */
export type Crosswalks = ReadonlyMap<Road, Crosswalk[]>

const WALKED: Tags = { subtype: 'crosswalk', one_way: 'no', 'participant:pedestrian': 'yes' }

export function addCrosswalks(lanelets: Lanelets, centreLines: CentreLines): Crosswalks {
  const { osm, strips } = lanelets
  const over = (from: Point, to: Point): Relation[] =>
    centreLines.crossings(from, to).flatMap(({ piece }) => lanelets.of(piece))

  const declare = (lanelet: Relation, ring: Point[], [a, b, c, d]: Quad): Crosswalk => {
    const driven = ring.flatMap((point, i) => over(point, ring.at(i - 1)!))
    if (driven.length)
      osm.regulate(driven, 'crosswalk', [
        ['refers', lanelet],
        ['crosswalk_polygon', osm.line(ring, { type: 'crosswalk_polygon', area: 'yes' })],
      ])
    return { lanelet, ends: [mix(a, d), mix(b, c)] }
  }

  const painted = ({ rings, tags }: Zebra): Crosswalk[] => {
    let [a, b, c, d] = quadOf(rings.flat())
    // People walk along the sides that traffic crosses, which on a narrow road are the short ones.
    if (over(b, c).length + over(d, a).length > over(a, b).length + over(c, d).length) [a, b, c, d] = [b, c, d, a]
    const area = cross(minus(c, a), minus(d, b))[2] / 2
    if (Math.abs(area) < SMALLEST * planDistance(a, b)) return []
    const [first, second] = [osm.line([a, b], { type: 'zebra_marking' }), osm.line([d, c], { type: 'zebra_marking' })]
    const lanelet = osm.relation(
      [
        ['left', area > 0 ? second : first],
        ['right', area > 0 ? first : second],
      ],
      { type: 'lanelet', ...WALKED, ...tags },
    )
    return [declare(lanelet, rings.length > 1 ? [a, b, c, d] : rings[0]!, [a, b, c, d])]
  }

  /** The walkways of a road that a `<crossPath>` leads over another. */
  const paths = ({ sections }: StripRoad): Crosswalk[] =>
    sections
      .flatMap((section) => section.strips.filter(({ use }) => use.endsWith('walkway')).flatMap(piecesOf))
      .map((piece) => {
        const [lanelet] = lanelets.of(piece)
        const [left, right] = [piece.bounds[0].points, piece.bounds[1].points]
        Object.assign(lanelet!.tags, WALKED)
        return declare(lanelet!, [...left, ...right.toReversed()], [left[0]!, left.at(-1)!, right.at(-1)!, right[0]!])
      })

  const isCrossPath = ({ id, junction }: Road): boolean =>
    children(strips.graph.junction(junction)?.node, 'crossPath').some(({ attrs }) => attrs.crossingRoad === id)
  return new Map(
    strips.roads.map((own) => [
      own.road,
      [...zebrasOn(strips, own).flatMap(painted), ...(isCrossPath(own.road) ? paths(own) : [])],
    ]),
  )
}

interface Zebra {
  rings: Point[][]
  tags: Tags
}

/** They are objects in most maps, and signals in some. */
function zebrasOn(strips: Strips, own: StripRoad): Zebra[] {
  const road = { 'opendrive:road': own.road.id }
  const zebras = paintOn(strips, own, (object) => lookOf(object).form === 'zebra').map(({ object, rings }): Zebra => ({
    rings,
    tags: { ...road, 'opendrive:object': object.node.attrs.id },
  }))
  const signals = readSignals(own.road.node).filter(({ kind }) => kind === 'crossing')
  const site = signals.length ? strips.siteOf(own) : undefined
  site?.draft.within(() => {
    for (const signal of signals)
      zebras.push({ rings: [crossingCorners(site, signal)], tags: { ...road, 'opendrive:signal': signal.id } })
  })
  return zebras.filter(({ rings }) => rings.flat().every(isInReach))
}
