// Lanes that get other ids or go to another road, and all that names them. It is one edit, however many roads there are.
import { inForce } from '../../../geometry/cubic'
import { groupedBy } from '../../../lists'
import { ENDS, opposite, type End } from '../../../model/end'
import { readJunction, type Connection } from '../../../model/junction'
import { drivesTowards, laneById, lanesOf, type LaneSection } from '../../../model/lanes'
import { roadsIn, type Roads } from '../../../model/lookup'
import { readRoad, sectionAtEnd, type Road } from '../../../model/road'
import { connectionPlaces, linkedPlace, placeOn, statedPairs, type SectionPlace } from '../../../network/beyond'
import { mentioning } from '../../../network/mentions'
import { Refusal } from '../../../refusal'
import { child, children, detached, type XmlNode } from '../../../xml/node'
import type { Edit } from '../../edit'
import { connectionIds } from '../../junction/connections'
import { renumberLinks } from '../../lane/renumber'
import { drop, numberOf, put, reworkAll, setChildren } from '../../tree'
import { hasTraffic } from './lane-kinds'

interface Place {
  road: string
  lane: number
}

export interface Relocation {
  /** As it was. It has no `singleSide` sections. */
  road: Road
  /** The roads that its lanes go to, each of which is a copy of it until `change` has run. The first is itself. */
  parts: string[]
  lane(section: LaneSection, id: number): Place
  /** The lane whose outer edge is now where that of this one was. */
  edge(section: LaneSection, id: number): Place
  /** Rearranges the tree of a part, whose links are already seen to. */
  change(part: Road): void
}

export function relocate(edit: Edit, relocations: Relocation[]): void {
  const moves = new Moves(roadsIn(edit.doc), relocations)
  const origins = new Map(relocations.flatMap((each) => each.parts.map((part) => [part, each])))
  const parts = [...origins.keys()].map((id) => edit.block({ element: 'road', id }))
  const ids = relocations.map(({ road }) => road.id)
  reworkAll(edit, [...new Set([...parts, ...mentioning(edit.doc, ids)])], (root, block) => {
    if (root.name === 'junction') return moves.inJunction(root)
    if (root.name !== 'road') return
    const [road, origin] = [readRoad(root), origins.get(block.id!)]
    moves.inRoad(road, origin?.road ?? road)
    origin?.change(road)
  })
}

class Moves {
  private readonly byId: Map<string, Relocation>

  constructor(
    private readonly roads: Roads,
    relocations: Relocation[],
  ) {
    this.byId = new Map(relocations.map((each) => [each.road.id, each]))
  }

  private partsOf(id: string): string[] {
    return this.byId.get(id)?.parts ?? [id]
  }

  private lane({ road, section }: Pick<SectionPlace, 'road' | 'section'>, lane: number): Place {
    return (lane ? this.byId.get(road.id)?.lane(section, lane) : undefined) ?? { road: road.id, lane }
  }

  /** `part` is the changeable tree of `old`, or of a copy of it. */
  inRoad(part: Road, old: Road): void {
    for (const end of ENDS) {
      const there = linkedPlace(this.roads, old, end)
      if (!there || !old.sections.length) continue
      const partner = this.partner(part.id, old, end, there)
      this.relink(part, old, sectionAtEnd(part, end)!, end, there, partner)
      const { node } = part.links[end]!
      if (partner) put(node, { elementId: partner })
      else drop(child(part.node, 'link'), (each) => each === node)
    }
    part.sections.forEach((section, i) => {
      for (const end of this.byId.has(old.id) ? ENDS : []) {
        const next = old.sections[end === 'end' ? i + 1 : i - 1]
        if (next) this.relink(part, old, section, end, { road: old, section: next }, part.id)
      }
    })
  }

  /** The part of the linked road that a part goes on as: by its traffic, or else by its other lanes or by its side. */
  private partner(part: string, old: Road, end: End, there: SectionPlace): string | undefined {
    const here = placeOn(old, end)!
    const pairs = statedPairs(here, there)
    const own = pairs.filter((pair) => this.lane(here, pair.here.id).road === part)
    const best = own.find((pair) => hasTraffic(pair.here) && hasTraffic(pair.there)) ?? own[0]
    if (best) return this.lane(there, best.there.id).road
    const [isSplit, isOtherSplit] = [old, there.road].map(({ id }) => this.partsOf(id).length > 1)
    if (isSplit && !isOtherSplit && old.junction === undefined && (pairs.length || part !== old.id)) return undefined
    if (!isSplit) return there.road.id
    const side = this.lane(here, 1).road === part ? 1 : -1
    return this.lane(there, there.end === end ? -side : side).road
  }

  /** A road goes on as one other, so a link into a third is dropped, unless traffic takes it. */
  private relink(
    part: Road,
    old: Road,
    section: LaneSection,
    end: End,
    there: Pick<SectionPlace, 'road' | 'section'>,
    partner: string | undefined,
  ): void {
    if (!this.byId.has(there.road.id) && partner) return
    for (const lane of lanesOf(section).filter(({ id }) => this.lane({ road: old, section }, id).road === part.id)) {
      renumberLinks(lane.node, end, (id) => {
        const place = this.lane(there, id)
        if (place.road === partner) return place.lane
        const other = laneById(there.section, id)
        if (!id || !other || !hasTraffic(lane) || !hasTraffic(other)) return undefined
        throw new Refusal(
          `Lane ${lane.id} of road ${old.id} goes on as lane ${id} of road ${there.road.id}, across the centre from the lanes beside it, so each side cannot be a road of its own.`,
        )
      })
    }
  }

  inJunction(root: XmlNode): void {
    const junction = readJunction(root)
    const nextId = connectionIds(junction)
    const connections = junction.connections.flatMap((each) =>
      this.connections(each, junction.id).map((node, i) => (i ? put(node, { id: nextId() }) : node)),
    )
    setChildren(root, 'connection', connections)
    setChildren(
      root,
      'priority',
      children(root, 'priority').flatMap((node) => this.priorities(node)),
    )
    for (const node of children(root, 'crossPath')) this.crossPath(node)
    const boundary = child(root, 'boundary')
    if (boundary)
      setChildren(
        boundary,
        'segment',
        children(boundary, 'segment').flatMap((node) => this.segments(node)),
      )
  }

  /** One for each two parts that its lane links join. */
  private connections(connection: Connection, junction: string): XmlNode[] {
    const { node, laneLinks } = connection
    const { from, to } = connectionPlaces(this.roads, connection, junction)
    if (!from || !to) return [node]
    const links = laneLinks.map((link) => ({ link, from: this.lane(from, link.from), to: this.lane(to, link.to) }))
    const groups = [...groupedBy(links, (each) => JSON.stringify([each.from.road, each.to.road])).values()]
    if (!groups.length) {
      // It goes by the links of its connecting road.
      const entering = lanesOf(to.section).filter((lane) => drivesTowards(lane, to.road.rule, opposite(to.end!)))
      const part = this.lane(to, (entering.find(hasTraffic) ?? entering[0])?.id ?? 0).road
      return [put(node, { incomingRoad: this.partner(part, to.road, to.end!, from), connectingRoad: part })]
    }
    // Some exporters list the lanes that lead out as well, which their own part's connection does for them.
    const leadsIn = (group: typeof links): boolean =>
      group.some(({ link }) => {
        const lane = link.to ? laneById(to.section, link.to) : undefined
        return lane && drivesTowards(lane, to.road.rule, opposite(to.end!))
      })
    const kept = groups.some(leadsIn) ? groups.filter(leadsIn) : groups
    const nodes = kept.map((_, i) => (i ? detached(node) : node))
    return kept.map((group, i) => {
      const own = group.map((each) =>
        put(i ? detached(each.link.node) : each.link.node, { from: each.from.lane, to: each.to.lane }),
      )
      setChildren(nodes[i]!, 'laneLink', own)
      const attribute = node.attrs.linkedRoad === undefined ? 'connectingRoad' : 'linkedRoad'
      return put(nodes[i]!, { incomingRoad: group[0]!.from.road, [attribute]: group[0]!.to.road })
    })
  }

  private priorities(node: XmlNode): XmlNode[] {
    const { high, low } = node.attrs
    if (high === undefined || low === undefined) return [node]
    return this.partsOf(high)
      .flatMap((first) => this.partsOf(low).map((second) => ({ high: first, low: second })))
      .map((values, i) => (i ? put(detached(node), values) : node))
  }

  private crossPath(node: XmlNode): void {
    const path = this.roads.road(node.attrs.crossingRoad)
    for (const end of ENDS) {
      const [link, name] = [child(node, `${end}LaneLink`), end === 'start' ? 'roadAtStart' : 'roadAtEnd']
      const beside = link && placeOn(this.roads.road(node.attrs[name]), numberOf(link, 's') || 0)
      if (beside && numberOf(link, 'from')) {
        const { road, lane } = this.lane(beside, numberOf(link, 'from'))
        put(node, { [name]: road })
        put(link, { from: lane })
      }
      const on = placeOn(path, end)
      if (on && link && numberOf(link, 'to')) {
        const { road, lane } = this.lane(on, numberOf(link, 'to'))
        put(node, { crossingRoad: road })
        put(link, { to: lane })
      }
    }
  }

  /** Of a boundary. One across a road's end becomes one across each part, in the same counter-clockwise order. */
  private segments(node: XmlNode): XmlNode[] {
    const relocation = this.byId.get(node.attrs.roadId ?? '')
    if (!relocation) return [node]
    const { road } = relocation
    const station = (name: string): number => (node.attrs[name] === 'end' ? road.length : numberOf(node, name) || 0)
    if (node.attrs.type !== 'joint') {
      const section = inForce(road.sections, (station('sStart') + station('sEnd')) / 2)!
      const place = relocation.edge(section, numberOf(node, 'boundaryLane') || 0)
      return [put(node, { roadId: place.road, boundaryLane: place.lane })]
    }
    const section = inForce(road.sections, station('contactPoint'))!
    const [first, last] = [numberOf(node, 'jointLaneStart'), numberOf(node, 'jointLaneEnd')]
    const isWhole = Number.isNaN(first + last)
    const lanes = lanesOf(section).filter(({ id }) => isWhole || (id - first) * (id - last) <= 0)
    if (isWhole ? !station('contactPoint') : first < last) lanes.reverse()
    const places = lanes.map(({ id }) => relocation.lane(section, id))
    const segments = Array.from(
      groupedBy(places, (place) => place.road),
      ([roadId, own], i) =>
        put(i ? detached(node) : node, {
          roadId,
          ...(!isWhole && { jointLaneStart: own[0]!.lane, jointLaneEnd: own.at(-1)!.lane }),
        }),
    )
    return segments.length ? segments : [node]
  }
}
