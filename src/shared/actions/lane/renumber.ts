// Lanes are named by their place, so adding or removing one changes what everything else must call the others.
import { inForce } from '../../geometry/cubic'
import { NEAR_S } from '../../geometry/pieces'
import { ENDS, LINK_AT, opposite, type End } from '../../model/end'
import type { LaneSection } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import { readRoad, sAt, sectionAtEnd, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { child, children, type XmlNode } from '../../xml/node'
import { withdrawRoads } from '../carry/delete'
import { carryAcross } from '../carry/on-road'
import type { Edit } from '../edit'
import { MAX_LANES } from '../records/cross-section'
import { laneNodes, nodesOf } from '../records/records'
import { keepingRoom } from '../records/room'
import {
  completeSections,
  dropEmptySides,
  laneLinks,
  layerOf,
  putLaneLinks,
  regroupLanes,
  type Layer,
} from '../records/sections'
import { preferWidths } from '../records/widths'
import { reworkReferences } from '../references/references'
import { stationNamed } from '../references/stations'
import { linkedEnd } from '../references/write-links'
import { drop, ensure, numberOf, put, remap, reread, reworkRoad, setChildren, soundRoad, walk } from '../tree'

/** The new id of the lane that had this id at s. Undefined for one that has gone. */
export type Renumbering = (s: number, id: number) => number | undefined

export function renumberLinks(lane: XmlNode, end: End, to: (id: number) => number | undefined, layer?: Layer): void {
  const ids = laneLinks(lane, end, layer).flatMap((id) => (Number.isNaN(id) ? [] : (to(id) ?? [])))
  putLaneLinks(lane, end, ids, layer)
}

/** The lanes at one end of a road, in both layers. */
function laneNodesAt(road: Road, end: End): XmlNode[] {
  const sections = [
    sectionAtEnd(road, end),
    road.temporary?.sections.find((each) => Math.abs(each[end === 'start' ? 's' : 'end'] - sAt(road, end)) < NEAR_S),
  ]
  return sections.flatMap((section) => (section ? laneNodes(section.node) : []))
}

/** Changes what other roads and junctions call this road's lanes. Returns the connecting roads that lost theirs. */
export function renumberReferrers(
  edit: Edit,
  road: Road,
  renumbered: Renumbering,
  layer: Layer = 'permanent',
): string[] {
  const stranded: string[] = []
  reworkReferences(edit, 'road', [road.id], (reference, root) => {
    const { node, parent, attribute } = reference
    const s = stationNamed(edit, road, reference, root)
    const to = (id: number): number | undefined => renumbered(s, id)
    const relabel = (holder: XmlNode | undefined, names: string[], at: number = s): void =>
      holder && remap(holder, names, (id) => renumbered(at, id) ?? id - Math.sign(id))
    const own = parent.name === 'link' ? ENDS.find((each) => LINK_AT[each] === node.name) : undefined
    if (own) {
      const other = readRoad(root)
      const lanes = laneNodesAt(other, own)
      const linked = (): boolean => lanes.some((lane) => laneLinks(lane, own).some((id) => id))
      const was = linked()
      for (const lane of lanes) renumberLinks(lane, own, to, layer)
      if (was && !linked() && other.junction !== undefined) stranded.push(other.id)
    } else if (node.name === 'connection') {
      const name = attribute === 'incomingRoad' ? 'from' : 'to'
      const links = children(node, 'laneLink').filter((link) => layerOf(link, `${name}Layer`) === layer)
      drop(node, (link) => links.includes(link) && to(numberOf(link, name)) === undefined)
      for (const link of links) relabel(link, [name])
    } else if (layer === 'temporary') return
    else if (node.name === 'crossPath') {
      const links = { start: child(node, 'startLaneLink'), end: child(node, 'endLaneLink') }
      for (const each of ENDS) {
        if (attribute === 'crossingRoad') relabel(links[each], ['to'], sAt(road, each))
        if (attribute === (each === 'start' ? 'roadAtStart' : 'roadAtEnd'))
          relabel(links[each], ['from'], Number(links[each]?.attrs.s))
      }
    } else relabel(node, ['boundaryLane', 'jointLaneStart', 'jointLaneEnd'])
  })
  // A neighbour may have lane links without the road link. They can only mean the road that names it, unless that is
  // one of a junction's many.
  for (const end of road.junction === undefined ? ENDS : []) {
    const other = linkedEnd(edit, { road: road.id, end })
    if (!other || other.road === road.id || roadById(edit.doc, other.road)?.links[other.end] !== undefined) continue
    reworkRoad(edit, other.road, (model) => {
      for (const lane of laneNodesAt(model, other.end))
        renumberLinks(lane, other.end, (id) => renumbered(sAt(road, end), id), layer)
    })
  }
  return stranded
}

/** A section's lanes from the centre outward, for a recipe to add to and take from. */
export interface Row {
  section: LaneSection
  rule: Road['rule']
  left: XmlNode[]
  right: XmlNode[]
}

export const sideOf = (id: number): 'left' | 'right' => (id > 0 ? 'left' : 'right')

/** Gives each section of a reworked road both its sides, with widths in place of borders, and reads the road again. */
function standingAlone(road: Road): Road {
  for (const lanes of children(road.node, 'lanes')) completeSections(lanes)
  for (const { node } of road.sections) regroupLanes(node)
  preferWidths(reread(road))
  return reread(road)
}

/** Lets `recipe` rearrange a road's lanes, and renumbers everywhere. It returns new pairs of lanes to link along s. */
export function rearrange(
  edit: Edit,
  id: string,
  recipe: (rows: Row[], road: Road) => [XmlNode, XmlNode][] | void,
): void {
  soundRoad(edit, id)
  let renumbered: Renumbering = (_, lane) => lane
  const change = (): void =>
    reworkRoad(edit, id, (given) => {
      const road = standingAlone(given)
      const rows = rowsOf(road)
      const pairs = recipe(rows, road) ?? []
      const maps = rows.map((row) => ({ s: row.section.s, to: numberRow(road, row) }))
      renumbered = (s, lane) => inForce(maps, s)!.to(lane)
      rows.forEach(({ left, right }, i) => {
        for (const end of ENDS) {
          const beyond = maps[end === 'end' ? i + 1 : i - 1]
          if (beyond) for (const lane of [...left, ...right]) renumberLinks(lane, end, beyond.to)
        }
      })
      for (const { node, s, end } of road.temporary?.sections ?? []) {
        for (const lane of laneNodes(node)) {
          if (s > NEAR_S) renumberLinks(lane, 'start', (each) => renumbered(s - NEAR_S, each))
          if (end < road.length - NEAR_S) renumberLinks(lane, 'end', (each) => renumbered(end + NEAR_S, each))
        }
      }
      for (const pair of pairs)
        ENDS.forEach((end, i) => putLaneLinks(pair[i]!, opposite(end), [numberOf(pair[1 - i]!, 'id')]))
      renumberValidity(road.node, renumbered)
    })
  keepingRoom(edit, id, () => edit.listening(carryAcross, change))
  withdrawRoads(edit, renumberReferrers(edit, edit.road(id), renumbered))
}

function numberRow(road: Road, { section, ...sides }: Row): (id: number) => number | undefined {
  if (!sides.left.length && !sides.right.length) throw new Refusal(`Road ${road.id} would be left with no lane.`)
  const map = new Map<number, number | undefined>()
  for (const name of ['left', 'right'] as const) {
    const [lanes, sign] = [sides[name], name === 'left' ? 1 : -1]
    if (lanes.length === section[name].length && lanes.every((lane, i) => lane === section[name][i]!.node)) continue
    if (lanes.length > Math.max(MAX_LANES, section[name].length))
      throw new Refusal(`A side takes at most ${MAX_LANES} lanes.`)
    for (const { id, node } of section[name])
      map.set(id, lanes.includes(node) ? sign * (lanes.indexOf(node) + 1) : undefined)
    lanes.forEach((lane, i) => {
      put(lane, { id: sign * (i + 1) })
      // No lane outside a level one may follow the banking.
      if (lane.start < 0 && lanes[i - 1]?.attrs.level === 'true') put(lane, { level: true })
    })
    setChildren(ensure(section.node, name), 'lane', sign > 0 ? lanes.toReversed() : lanes)
  }
  dropEmptySides(section.node)
  return (id) => (map.has(id) ? map.get(id) : id)
}

/** A range keeps those of its lanes that are left. The last of all names the centre lane, since none would mean every lane. */
export function renumberValidity(road: XmlNode, renumbered: Renumbering): void {
  for (const name of ['objects', 'signals']) {
    const group = child(road, name)
    for (const item of group?.children ?? []) {
      const update = (holder: XmlNode): void => {
        let left = children(holder, 'validity').filter((node) => layerOf(node) === 'permanent').length
        drop(holder, (node) => {
          const [from, to] = [numberOf(node, 'fromLane'), numberOf(node, 'toLane')]
          if (!(Math.abs(to - from) <= 4 * MAX_LANES) || layerOf(node) === 'temporary') return false
          const old = Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + i * Math.sign(to - from))
          const s = numberOf(item, 's') || 0
          const ids = old.flatMap((id) => renumbered(s, id) ?? [])
          if (!ids.length && !--left) ids.push(0)
          if (ids.length && String(ids) !== String(old))
            put(node, { fromLane: Math.min(...ids), toLane: Math.max(...ids) })
          return !ids.length
        })
      }
      if (item.name === 'userData') continue
      update(item)
      walk(item, update)
    }
  }
}

export function rowsOf({ sections, rule }: Road): Row[] {
  return sections.map((section) => ({ section, rule, left: nodesOf(section.left), right: nodesOf(section.right) }))
}
