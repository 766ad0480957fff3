// Where traffic can go from each lane. Like a simulator, it believes the links on the side that a car comes from.
// Roads are read only when a search or a car gets to them.
import { startTagValue } from '../document/block'
import { blockByKey, blocksById, blocksNamed, type MapDocument } from '../document/document'
import { inForce } from '../geometry/cubic'
import { distance } from '../geometry/vector'
import { opposite, type End } from '../model/end'
import type { Connection } from '../model/junction'
import { lanesOf, permanentLinks } from '../model/lanes'
import { junctionById, junctionOf, roadOf } from '../model/lookup'
import { meetsJunction, sectionAtEnd } from '../model/road'
import { centreAt } from './centre-line'
import { laneChanges, type LaneChange } from './lane-change'
import { legsOfRoad, type Leg, type LegPoint } from './leg'

/** A way from one leg into `leg`, which it enters at `s`. */
export interface Exit extends LegPoint {
  /** Where it leaves: the leg's end, but for a driveway. */
  at: number
}

export class LaneGraph {
  private readonly legs = new Map<number, Leg[]>()
  private readonly exits = new Map<Leg, Exit[]>()
  private readonly changes = new Map<Leg, LaneChange[]>()
  private virtualConnections?: Connection[]

  constructor(readonly doc: MapDocument) {}

  /** The legs of a road, by its block's key, in ascending s. */
  legsOf(key: number): Leg[] {
    return remembered(this.legs, key, () => {
      const road = roadOf(blockByKey(this.doc, key))
      return road ? legsOfRoad(key, road) : []
    })
  }

  legsOfId(id: string | undefined): Leg[] {
    const [block] = id === undefined ? [] : blocksById(this.doc, 'road', id)
    return block ? this.legsOf(block.key) : []
  }

  *allLegs(): Generator<Leg> {
    for (const { key } of blocksNamed(this.doc, 'road')) yield* this.legsOf(key)
  }

  exitsOf(leg: Leg): Exit[] {
    return remembered(this.exits, leg, () => {
      const all = [...this.beyond(leg).map((place) => ({ ...place, at: leg.last })), ...this.driveways(leg)]
      return all.filter((exit, i) => all.findIndex((each) => each.leg === exit.leg && each.at === exit.at) === i)
    })
  }

  changesOf(leg: Leg): LaneChange[] {
    return remembered(this.changes, leg, () => laneChanges(leg, this.legsOf(leg.key)))
  }

  private beyond(leg: Leg): LegPoint[] {
    const { road, section, lane, towards } = leg
    const named = permanentLinks(lane, towards).map(({ id }) => id)
    const next = road.sections[road.sections.indexOf(section) + (towards === 'end' ? 1 : -1)]
    if (next) {
      // A singleSide section leaves the other side's lanes running on.
      const ids = lanesOf(next).includes(lane) ? [lane.id] : named
      return this.legsOf(leg.key)
        .filter((each) => each.section === next && each.towards === towards && ids.includes(each.lane.id))
        .map((each) => ({ leg: each, s: each.first }))
    }
    const link = road.links[towards]
    if (!link) return []
    if (link.elementType === 'junction') return this.throughJunction(leg, link.elementId)
    const { elementId, elementS: s, contactPoint } = link
    if (s === undefined) return this.entering(elementId, contactPoint, named)
    return this.legsOfId(elementId)
      .filter((each) => each.section === inForce(each.road.sections, s) && named.includes(each.lane.id))
      .map((each) => ({ leg: each, s }))
  }

  /** The legs with these lane ids that lead away from one end of a road. */
  private entering(road: string | undefined, end: End | undefined, ids: number[]): LegPoint[] {
    return this.legsOfId(road)
      .filter((leg) => end && leg.section === sectionAtEnd(leg.road, end) && leg.towards === opposite(end))
      .filter((leg) => ids.includes(leg.lane.id))
      .map((leg) => ({ leg, s: leg.first }))
  }

  private throughJunction(leg: Leg, id: string): LegPoint[] {
    const { road, lane, towards } = leg
    const junction = junctionById(this.doc, id)
    const places = (junction?.connections ?? []).flatMap((connection) => {
      const onward = connection.incomingRoad === road.id ? this.byConnection(leg, connection) : []
      // A direct junction lists a pair of roads once, for both directions.
      if (junction!.type !== 'direct' || connection.road !== road.id || connection.contactPoint !== towards)
        return onward
      const ids = connection.laneLinks.filter(({ to }) => to === lane.id).map(({ from }) => from)
      const back = (['start', 'end'] as const).flatMap((end) => this.entering(connection.incomingRoad, end, ids))
      return [...onward, ...back.filter((place) => meetsJunction(place.leg.road, opposite(place.leg.towards), id))]
    })
    // Where both ends of a road touch the junction, a connection is about the nearer one.
    if (!meetsJunction(road, opposite(towards), id)) return places
    const farEnd = this.legsOf(leg.key).find((each) => each.section === sectionAtEnd(road, opposite(towards))) ?? leg
    const [here, there] = [centreAt(leg, leg.last).point, centreAt(farEnd, towards === 'end' ? 0 : road.length).point]
    return places.filter((place) => {
      const { point } = centreAt(place.leg, place.s)
      return distance(point, here) <= distance(point, there)
    })
  }

  private byConnection({ lane }: Leg, { road, contactPoint, laneLinks }: Connection): LegPoint[] {
    // With no lane links of its own, a connection goes by those of its connecting road.
    const ids = laneLinks.length
      ? laneLinks.filter(({ from }) => from === lane.id).map(({ to }) => to)
      : this.legsOfId(road)
          .filter((each) => contactPoint && each.lane.links[contactPoint].some(({ id }) => id === lane.id))
          .map((each) => each.lane.id)
    return this.entering(road, contactPoint, ids)
  }

  /** The connecting roads of virtual junctions, which leave a road part of the way along. */
  private driveways(leg: Leg): Exit[] {
    this.virtualConnections ??= blocksNamed(this.doc, 'junction')
      .filter(({ text }) => startTagValue(text, 'type') === 'virtual')
      .flatMap((block) => junctionOf(block)?.connections ?? [])
    return this.virtualConnections.flatMap((connection) => {
      const { contactPoint } = connection
      const link = contactPoint && this.legsOfId(connection.road)[0]?.road.links[contactPoint]
      const at = link?.elementId === leg.road.id ? link.elementS : undefined
      if (at === undefined || inForce(leg.road.sections, at) !== leg.section) return []
      return this.byConnection(leg, connection).map((place) => ({ ...place, at }))
    })
  }
}

function remembered<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  if (!cache.has(key)) cache.set(key, compute())
  return cache.get(key)!
}
