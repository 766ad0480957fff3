// Keeps a stretch of a road, with every point of its surface where it was.
import { inForce } from '../../geometry/cubic'
import { cutSegment } from '../../geometry/cut-segment'
import { NEAR_S, sum } from '../../geometry/pieces'
import type { Road } from '../../model/road'
import { child, children, element, type XmlNode } from '../../xml/node'
import { completeSections } from '../lane/sections'
import { cropLanes, cropRange, cropRun, laneNodes, roadRuns, spansOf } from './records'
import { drop, numberOf, put, putPiece, putSegment, remap, setChildren, walk } from './tree'

/** What a repeat changes from its start to its end. */
export const RAMPS = ['t', 'height', 'zOffset', 'width', 'length', 'radius']

export function crop(road: Road, from: number, to: number, revision: number): void {
  const { node } = road
  // What lies at, or strays beyond, the road's end stays with the part that has that end.
  const limit = to < road.length ? to : Infinity
  const kept = road.geometries.flatMap((geometry, i) => {
    const end = road.geometries[i + 1]?.s ?? road.length
    const [first, last] = [Math.max(from, geometry.s), Math.min(to, end)]
    if (last - first < NEAR_S) return []
    const [head, tail] = [first - geometry.s < NEAR_S, end - last < NEAR_S]
    const cut = (): typeof segment => cutSegment(geometry, head ? 0 : first - geometry.s, last - geometry.s, revision)
    const segment: Parameters<typeof putSegment>[1] = head && tail ? geometry : cut()
    return [putSegment(geometry.node, segment, first - from < NEAR_S ? 0 : first - from)]
  })
  setChildren(child(node, 'planView')!, 'geometry', kept)
  put(node, { length: to - from })

  cropShapes(road, from, to)
  for (const [parent, name] of roadRuns(node)) cropRun(parent, name, 's', from, limit)
  for (const lanes of children(node, 'lanes')) cropSections(lanes, from, limit)
  cropFurniture(node, from, limit)
  const needs: Record<string, string> = { lanes: 'laneSection', ...(revision < 6 && { elevationProfile: 'elevation' }) }
  drop(node, (each) => Object.hasOwn(needs, each.name) && !child(each, needs[each.name]!))
}

function cropSections(lanes: XmlNode, from: number, to: number): void {
  completeSections(lanes)
  const kept = spansOf(lanes, 'laneSection', 's', Infinity).filter(({ node, s, end }) => {
    if (end < from + NEAR_S || s > to - NEAR_S) return false
    if (s < from || end > to + NEAR_S) cropLanes(laneNodes(node), Math.max(0, from - s), Math.min(end, to) - s)
    if (node.attrs.length !== undefined) return cropRange(node, 's', from, to)
    put(node, { s: s - from < NEAR_S && from ? 0 : s - from })
    return true
  })
  setChildren(
    lanes,
    'laneSection',
    kept.map(({ node }) => node),
  )
}

/** The surface blends from one profile to the next, so a cut between two gets the blend as its own. */
export function cropShapes({ node, lateral: { shapes } }: Road, from: number, to: number): void {
  if (!shapes.length) return
  const profileAt = (s: number): XmlNode[] => {
    const before = inForce(shapes, s + NEAR_S)!
    const after = shapes[shapes.indexOf(before) + 1]
    if (before.s > s + NEAR_S || (s === to && !after && s - before.s > NEAR_S)) return []
    if (s - before.s < NEAR_S || !after) return before.records.map((each) => put(each.node, { s: s - from }))
    const part = (s - before.s) / (after.s - before.s)
    const first = Math.min(before.records[0]!.s, after.records[0]!.s)
    return sum(
      [
        [1 - part, before.records],
        [part, after.records],
      ],
      first,
      Infinity,
    ).map((piece) => putPiece(element('shape', { s: s - from }), piece, 't'))
  }
  const inside = shapes.filter(({ s }) => s > from + NEAR_S && s < to - NEAR_S).map(({ s }) => s)
  setChildren(child(node, 'lateralProfile')!, 'shape', [from, ...inside, to].flatMap(profileAt))
}

function cropFurniture(road: XmlNode, from: number, to: number): void {
  const inside = (s: number): boolean => (Number.isNaN(s) ? !from : (s >= from || !from) && s < to)
  const shift = (s: number): number => (from ? Math.max(0, s - from) : s)
  const stays = (node: XmlNode): boolean => {
    if (node.name === 'tunnel' || node.name === 'bridge') return cropRange(node, 's', from, to)
    if (node.name === 'CRG') {
      if (numberOf(node, 'sEnd') <= from || numberOf(node, 'sStart') >= to) return false
      remap(node, ['sStart', 'sEnd'], (s) => shift(Math.min(s, to)))
      if (from && node.attrs.mode !== 'global') put(node, { sOffset: (numberOf(node, 'sOffset') || 0) - from })
      return true
    }
    const placed = child(node, 'mainTrack') ?? node
    if (child(node, 'repeat')) {
      drop(node, (each) => each.name === 'repeat' && !cropRepeat(each, from, to))
      const first = child(node, 'repeat')
      if (!first) return false
      if (!inside(numberOf(node, 's'))) put(node, { s: numberOf(first, 's') + from })
    } else if (!inside(numberOf(placed, 's'))) return false
    remap(node, ['s'], shift)
    walk(node, (each) => {
      if (each.name === 'cornerRoad' || each.name === 'vertexRoad') remap(each, ['s'], shift)
    })
    return true
  }
  for (const name of ['objects', 'signals', 'surface', 'railroad']) drop(child(road, name), (node) => !stays(node))
}

function cropRepeat(node: XmlNode, from: number, to: number): boolean {
  const [s, length, step] = [numberOf(node, 's'), numberOf(node, 'length'), numberOf(node, 'distance')]
  if (Number.isNaN(s + length)) return !from
  if (s >= from && s + length <= to) return !!put(node, { s: s - from })
  // Copies keep their places, so a row starts again at its first copy after the cut.
  const first = s >= from ? s : step > 0 ? s + Math.ceil((from - s) / step) * step : from
  const last = Math.min(s + length, to - (step > 0 ? NEAR_S : 0))
  if (last - first < (step > 0 ? 0 : NEAR_S)) return false
  for (const name of RAMPS) {
    const [a, b] = [numberOf(node, `${name}Start`), numberOf(node, `${name}End`)]
    const at = (station: number): number => a + ((b - a) * (station - s)) / (length || 1)
    if (!Number.isNaN(a + b)) put(node, { [`${name}Start`]: at(first), [`${name}End`]: at(last) })
  }
  put(node, { s: first - from, length: last - first })
  return true
}
