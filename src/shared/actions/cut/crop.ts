// Keeps a stretch of a road, with every point of its surface where it was. What stands on it is left to the caller.
import { inForce } from '../../geometry/cubic'
import { cutSegment } from '../../geometry/cut-segment'
import { NEAR_S, sum } from '../../geometry/pieces'
import type { Road } from '../../model/road'
import { child, children, element, type XmlNode } from '../../xml/node'
import { cropLanes, cropRange, cropRun, laneNodes, nodesOf, roadRuns, spansOf } from '../records/records'
import { completeSections } from '../records/sections'
import { drop, numberOf, put, putPiece, putSegment, remap, setChildren } from '../tree'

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
  drop(child(node, 'surface'), (each) => each.name === 'CRG' && !cropSurface(each, from, limit))
  const needs: Record<string, string> = { lanes: 'laneSection', ...(revision < 6 && { elevationProfile: 'elevation' }) }
  drop(node, (each) => Object.hasOwn(needs, each.name) && !child(each, needs[each.name]!))
}

/** Whether a section is kept from a station on. One of no length there is, since lane links lead through it. */
export function reaches({ s, end }: { s: number; end: number }, from: number): boolean {
  return end > from + NEAR_S || s > from - NEAR_S
}

function cropSections(lanes: XmlNode, from: number, to: number): void {
  completeSections(lanes)
  const kept = spansOf(lanes, 'laneSection', 's', Infinity).filter(({ node, s, end }) => {
    if (!reaches({ s, end }, from) || s > to - NEAR_S) return false
    if (s < from || end > to + NEAR_S) cropLanes(laneNodes(node), Math.max(0, from - s), Math.min(end, to) - s)
    if (node.attrs.length !== undefined) return cropRange(node, 's', from, to)
    put(node, { s: s - from < NEAR_S && from ? 0 : s - from })
    return true
  })
  setChildren(lanes, 'laneSection', nodesOf(kept))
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

function cropSurface(node: XmlNode, from: number, to: number): boolean {
  if (numberOf(node, 'sEnd') <= from || numberOf(node, 'sStart') >= to) return false
  remap(node, ['sStart', 'sEnd'], (s) => (from ? Math.max(0, Math.min(s, to) - from) : Math.min(s, to)))
  if (from && node.attrs.mode !== 'global') put(node, { sOffset: (numberOf(node, 'sOffset') || 0) - from })
  return true
}
