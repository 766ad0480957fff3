import { clamp } from '../../clamp'
import { cutSegment } from '../../geometry/cut-segment'
import { NEAR_S } from '../../geometry/pieces'
import { wrapAngle } from '../../geometry/pose'
import { ENDS } from '../../model/end'
import type { Road } from '../../model/road'
import type { Reference } from '../../network/references'
import { child, children, type XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import { turnTravelDirection } from '../carry/notes'
import { RAMPS } from '../carry/repeats'
import { cropShapes } from '../cut/crop'
import type { Edit } from '../edit'
import { renumberLinks, renumberReferrers } from '../lane/renumber'
import { selected, selection } from '../parameters'
import { fromEnd, mirrorRun, mirrorShapes, mirrorSurface, negate } from '../records/mirror-records'
import { ALONG_LANE, ENDLESS, firstOffset, laneNodes, roadRuns, spansOf } from '../records/records'
import { completeSections, cutSection, layerOf, LAYERS } from '../records/sections'
import { reworkReferences } from '../references/references'
import { stationsOf } from '../references/stations'
import {
  numberOf,
  put,
  putSegment,
  remap,
  reread,
  reworkRoad,
  setChildren,
  soundRoad,
  swap,
  toggle,
  walk,
} from '../tree'

export const reverseRoadAction = defineAction({
  name: 'reverse-road',
  help: 'Makes s run the other way. The surface, the traffic, and all that stands on the road stay as they are.',
  parameters: selection,
  movesNothing: true,
  run(edit, given) {
    for (const id of selected(edit, given)) reverseRoad(edit, id)
  },
})

/** Elements whose cubics are about t, or odd in t, and so change their sign. */
const ACROSS = new Set(['superelevation', 'laneOffset', 'border', 'tOffset', 'linear', 'cubic'])

export function reverseRoad(edit: Edit, id: string): void {
  const old = soundRoad(edit, id)
  const { length } = old
  for (const layer of LAYERS.slice(0, old.temporary ? 2 : 1))
    renumberReferrers(edit, old, (_, lane) => negate(lane), layer)
  reworkRoad(edit, id, (road) => {
    const { node } = road
    if (road.lateral.shapes.some(({ s }) => s > length + NEAR_S)) cropShapes(road, 0, length)
    mirrorShapes(reread(road))
    reversePlan(road, edit.revision)
    for (const [parent, name] of roadRuns(node))
      mirrorRun(parent, name, 's', length, ACROSS.has(name) || ACROSS.has(parent.name) ? -1 : 1)
    for (const lanes of children(node, 'lanes')) reverseSections(lanes, length)
    exchange(child(node, 'link'), 'predecessor', 'successor')
    walk(node, (each, parent) => reverseItem(each, parent, length))
  })
  reworkReferences(edit, 'road', [id], (reference) => reverseReference(reference, length))
}

function reversePlan({ node, geometries, length }: Road, revision: number): void {
  const nodes = geometries.flatMap((geometry, i) => {
    const end = Math.min(length, geometries[i + 1]?.s ?? length)
    const covered = Math.abs(end - geometry.s - geometry.length) < NEAR_S ? geometry.length : end - geometry.s
    if (covered <= 0 && geometries.length > 1) return []
    return [
      putSegment(
        geometry.node,
        cutSegment(geometry, covered, 0, revision),
        i === geometries.length - 1 ? 0 : fromEnd(length, end),
      ),
    ]
  })
  setChildren(child(node, 'planView')!, 'geometry', nodes.reverse())
}

/** Children of either name take the other, and the schema's order. */
function exchange(parent: XmlNode | undefined, first: string, second: string): void {
  if (!parent) return
  const [a, b] = [children(parent, first), children(parent, second)]
  const center = children(parent, 'center')
  const moved = [...b, ...center, ...a]
  for (const node of a) node.name = second
  for (const node of b) node.name = first
  const rest = [...moved]
  parent.children = parent.children.map((node) => (moved.includes(node) ? rest.shift()! : node))
}

function reverseSections(lanes: XmlNode, length: number): void {
  completeSections(lanes)
  const lateStarts = spansOf(lanes, 'laneSection', 's', length).flatMap(({ node, s, end }) =>
    laneNodes(node)
      .flatMap((lane) => ENDLESS.map((name) => s + (firstOffset(lane, name) ?? 0)))
      .filter((at) => at > s && at < end - NEAR_S),
  )
  for (const s of new Set(lateStarts)) cutSection(lanes, s)
  const spans = spansOf(lanes, 'laneSection', 's', length)
  const ends = spans.map(({ node, s, end }) => Math.min(end, s + (numberOf(node, 'length') || Infinity)))
  spans.forEach(({ node, s }, i) => {
    const end = ends[i]!
    // A temporary section lasts to the next one or to the road's end, unless it says otherwise.
    const isApart = s - (ends[i - 1] ?? 0) > NEAR_S
    if (layerOf(lanes) === 'temporary' && isApart) put(node, { length: end - s })
    put(node, { s: fromEnd(length, end) })
    for (const lane of laneNodes(node)) {
      for (const name of ALONG_LANE) mirrorRun(lane, name, 'sOffset', end - s, ACROSS.has(name) ? -1 : 1)
      if (!numberOf(lane, 'id'))
        for (const mark of children(lane, 'roadMark')) toggle(mark, 'type', 'solid broken', 'broken solid')
      remap(lane, ['id'], negate)
      turnTravelDirection(lane)
      for (const each of ENDS) {
        const inside = each === 'start' ? i > 0 || s > NEAR_S : i < spans.length - 1 || end < length - NEAR_S
        for (const layer of inside ? LAYERS : []) renumberLinks(lane, each, negate, layer)
      }
      exchange(child(lane, 'link'), 'predecessor', 'successor')
    }
    exchange(node, 'left', 'right')
    for (const side of [...children(node, 'left'), ...children(node, 'right')])
      setChildren(
        side,
        'lane',
        children(side, 'lane').sort((a, b) => numberOf(b, 'id') - numberOf(a, 'id')),
      )
  })
  setChildren(lanes, 'laneSection', spans.map(({ node }) => node).reverse())
}

export const turnRound = (node: XmlNode, name: string): XmlNode =>
  put(node, { [name]: wrapAngle((numberOf(node, name) || 0) - Math.PI) })

function reverseItem(node: XmlNode, parent: XmlNode, length: number): void {
  const { name } = node
  const mirror = (s: number): number => fromEnd(length, s)
  if (['object', 'objectReference', 'signal', 'signalReference', 'cornerRoad', 'vertexRoad'].includes(name)) {
    remap(node, ['s'], mirror)
    remap(node, ['t'], negate)
  }
  if (name === 'object' && !children(node, 'repeat').some((each) => numberOf(each, 'distance') === 0))
    turnRound(node, 'hdg')
  if (name === 'signal' && node.attrs.orientation === 'none' && node.attrs.hOffset !== undefined)
    turnRound(node, 'hOffset')
  // Its heading counts from the signal's orientation, which turns, and from its own road, which is seen to with the references.
  if (name === 'positionRoad' && ['+', '-'].includes(parent.attrs.orientation ?? '')) turnRound(node, 'hOffset')
  toggle(node, 'orientation', '+', '-')
  if (name === 'repeat') reverseRepeat(node, length)
  if (name === 'tunnel' || name === 'bridge') remap(node, ['s'], (s) => mirror(s + (numberOf(node, 'length') || 0)))
  if (name === 'strip') remap(node, ['id'], negate)
  if (name === 'neighbor') {
    toggle(node, 'side', 'left', 'right')
    toggle(node, 'direction', 'same', 'opposite')
  }
  if ('fromLane' in node.attrs) {
    remap(node, ['fromLane', 'toLane'], negate)
    swap(node, 'fromLane', 'toLane')
  }
  if (name === 'CRG' && parent.name === 'surface') mirrorSurface(node, length)
}

/** A row starts again at its last copy. */
function reverseRepeat(node: XmlNode, length: number): void {
  const [s, stated, step] = [numberOf(node, 's'), numberOf(node, 'length'), numberOf(node, 'distance')]
  if (Number.isNaN(s + stated)) return
  const onRoad = clamp(stated, 0, length - s)
  const reach = step > 0 ? Math.floor(onRoad / step + 1e-9) * step : onRoad
  for (const name of RAMPS) {
    const [a, b] = [numberOf(node, `${name}Start`), numberOf(node, `${name}End`)]
    if (!Number.isNaN(a + b)) put(node, { [`${name}End`]: a + ((b - a) * reach) / (stated || 1) })
    swap(node, `${name}Start`, `${name}End`)
  }
  remap(node, ['tStart', 'tEnd'], negate)
  put(node, { s: fromEnd(length, s + reach), length: reach })
}

function reverseReference(reference: Reference, length: number): void {
  const { node, attribute } = reference
  const stations = stationsOf(reference)
  const mirror = (s: number): number => fromEnd(length, s)
  remap(node, stations, mirror)
  if (stations.includes('sStart')) {
    // A boundary runs from sStart to sEnd, whichever is the greater, and may name an end by a word.
    if (node.attrs.boundaryLane === undefined) swap(node, 'sStart', 'sEnd')
    for (const name of stations) toggle(node, name, node.attrs[name] === 'begin' ? 'begin' : 'start', 'end')
  }
  if (['elementId', 'connectingRoad', 'linkedRoad', 'roadId'].includes(attribute))
    toggle(node, 'contactPoint', 'start', 'end')
  if (['elementId', 'mainRoad', 'id'].includes(attribute))
    for (const name of ['elementDir', 'orientation', 'dir']) toggle(node, name, '+', '-')
  if (node.name === 'neighbor') toggle(node, 'direction', 'same', 'opposite')
  if (node.name === 'segment') toggle(node, 'side', 'left', 'right')
  if (node.name === 'positionRoad') remap(turnRound(node, 'hOffset'), ['t'], negate)
  if (node.name !== 'crossPath') return
  const [start, end] = [child(node, 'startLaneLink'), child(node, 'endLaneLink')]
  if (attribute === 'roadAtStart' && start) remap(start, ['s'], mirror)
  if (attribute === 'roadAtEnd' && end) remap(end, ['s'], mirror)
  if (attribute === 'crossingRoad') {
    swap(node, 'roadAtStart', 'roadAtEnd')
    exchange(node, 'startLaneLink', 'endLaneLink')
  }
}
