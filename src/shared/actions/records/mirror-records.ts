// A road's records along s, restated for s running the other way.
import { laneEdges } from '../../geometry/lane-edges'
import { constant, mirrored, NEAR_S } from '../../geometry/pieces'
import type { Road } from '../../model/road'
import { child, children, detached, element, type XmlNode } from '../../xml/node'
import { numberOf, put, putPiece, remap, setChildren, swap, toggle } from '../tree'
import { blankRecord, CUBICS, HAIR, nodesOf, pieceOf, pinHeight, spansOf, type RecordRange } from './records'

export const negate = (value: number): number => 0 - value

/** Stations are rounded far below any tolerance, so that 100 − 70.1 is written as 29.9. */
export const fromEnd = (length: number, s: number): number =>
  length - s < NEAR_S ? 0 : Number((length - s).toFixed(11))

/** `sign` multiplies the value of a cubic. */
export function mirrorRun(parent: XmlNode, name: string, start: string, length: number, sign: number = 1): void {
  if (!child(parent, name)) return
  if (name === 'height') return mirrorHeights(parent, length)
  const all = spansOf(parent, name, start, length)
  const real = all.filter(({ s, end }) => end - s > NEAR_S)
  const spans: RecordRange[] = real.length ? real : [{ ...all[0]!, s: 0, end: length }]
  const first = spans[0]!
  const blank = first.s > NEAR_S ? blankRecord(first.node) : undefined
  if (blank) spans.unshift({ node: put(blank, { [start]: 0 }), s: 0, end: first.s })
  for (const { node, s, end } of spans) {
    if (name === 'roadMark') mirrorPaint(node, end - s)
    if (CUBICS.has(name)) putPiece(node, mirrored(pieceOf(node, start), end, fromEnd(length, end), sign), start)
    else put(node, { [start]: fromEnd(length, end) })
    if (name === 'crossfall') toggle(node, 'side', 'left', 'right')
  }
  setChildren(parent, name, nodesOf(spans.sort((a, b) => b.end - a.end)))
}

/** Dashes keep their places on the ground. */
function mirrorPaint(mark: XmlNode, length: number): void {
  toggle(mark, 'laneChange', 'increase', 'decrease')
  mirrorRun(mark, 'sway', 'ds', length, -1)
  for (const line of children(child(mark, 'type'), 'line')) {
    remap(line, ['tOffset'], negate)
    const [painted, space] = [numberOf(line, 'length'), numberOf(line, 'space')]
    const period = painted + space
    if (painted > 0 && space > 0)
      remap(
        line,
        ['sOffset'],
        (s) => fromEnd(length + Math.ceil((s + painted) / period) * period, s + painted) % period,
      )
  }
  const explicit = child(mark, 'explicit')
  for (const line of children(explicit, 'line')) {
    const s = numberOf(line, 'sOffset') || 0
    remap(line, ['tOffset'], negate)
    if (s < length) remap(line, ['length'], (painted) => Math.min(painted, length - s))
    put(line, { sOffset: s < length ? fromEnd(length, s + (numberOf(line, 'length') || 0)) : s })
  }
}

/** Heights are points with straight lines between, and the last one holds. */
function mirrorHeights(lane: XmlNode, length: number): void {
  pinHeight(lane, length)
  const points = spansOf(lane, 'height', 'sOffset', length).filter(({ s }, i) => !i || s < length + NEAR_S)
  const [first, last] = [points[0]!, points.at(-1)!]
  if (last.s < length - NEAR_S) points.push({ ...last, node: detached(last.node), s: length })
  if (first.s > HAIR) points.unshift({ ...first, node: blankRecord(first.node)!, s: first.s - HAIR })
  const nodes = points.reverse().map(({ node, s }) => put(node, { sOffset: fromEnd(length, s) }))
  const [before, final] = [nodes.at(-2), nodes.at(-1)!]
  if (before && ['inner', 'outer'].every((name) => before.attrs[name] === final.attrs[name])) {
    nodes.pop()
    if (before.start < 0) nodes[nodes.length - 1] = put(final, { sOffset: before.attrs.sOffset })
  }
  setChildren(lane, 'height', nodes)
}

/** Call it before the lanes change: the leftmost cubic of each profile has no end but the road's edge. */
export function mirrorShapes(road: Road): void {
  const { shapes } = road.lateral
  if (!shapes.length) return
  const reach = road.sections.flatMap((section) =>
    [0, 1, 2, 3, 4].flatMap((i) => laneEdges(road, section, section.s + ((section.end - section.s) * i) / 4)),
  )
  const edge = Math.ceil(reach.reduce((most, { inner, outer }) => Math.max(most, inner, outer), 0))
  const rightmost = reach.reduce((most, { inner, outer }) => Math.min(most, inner, outer), 0)
  const profiles = shapes.map(({ s, records }) => {
    const values = { s: fromEnd(road.length, s) }
    const nodes = records.map((record, i) => {
      const end = records[i + 1]?.s ?? Math.max(edge, record.s + 1)
      return putPiece(put(record.node, values), mirrored(record, end, negate(end), 1), 't')
    })
    // To the right of its first record, a profile is flat.
    const flat =
      records[0]!.s > rightmost + HAIR ? [putPiece(element('shape', values), constant(-records[0]!.s, 0), 't')] : []
    return [...nodes.reverse(), ...flat]
  })
  if (shapes.at(-1)!.s < road.length - NEAR_S)
    profiles.push(profiles.at(-1)!.map((node) => put(detached(node), { s: 0 })))
  if (shapes[0]!.s > HAIR)
    profiles.unshift([putPiece(element('shape', { s: road.length - shapes[0]!.s + HAIR }), constant(-edge, 0), 't')])
  setChildren(child(road.node, 'lateralProfile')!, 'shape', profiles.reverse().flat())
}

/** Of a road's `<CRG>`. One in global mode lies where its own file says. */
export function mirrorSurface(node: XmlNode, length: number): void {
  if (!('sStart' in node.attrs)) return
  remap(node, ['sStart', 'sEnd'], (s) => fromEnd(length, s))
  swap(node, 'sStart', 'sEnd')
  if (node.attrs.mode === 'global') return
  toggle(node, 'orientation', 'same', 'opposite')
  put(node, { sOffset: length - (numberOf(node, 'sOffset') || 0) })
  remap(node, ['tOffset'], negate)
}
