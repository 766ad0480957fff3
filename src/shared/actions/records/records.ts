// The records that hold from a station until the next of their kind, and cutting them.
import { inForce } from '../../geometry/cubic'
import { NEAR_S, pieceAt, simplified, type Piece } from '../../geometry/pieces'
import { ascending } from '../../model/reader'
import { child, children, detached, type XmlNode } from '../../xml/node'
import { drop, numberOf, put, putPiece, saying, setChildren, walk } from '../tree'

export const CUBICS = new Set('elevation superelevation crossfall laneOffset coefficients width border sway'.split(' '))
const ALONG_ROAD = ['elevation', 'superelevation', 'crossfall', 'laneOffset', 'coefficients']
export const ALONG_LANE = 'width border roadMark material visibility speed access height rule'.split(' ')

/** Each element of a road that holds records by `s`, with their name. */
export function roadRuns(road: XmlNode): [parent: XmlNode, name: string][] {
  const runs: [XmlNode, string][] = [[road, 'type']]
  const visit = (node: XmlNode): void => {
    for (const name of ALONG_ROAD) if (child(node, name)) runs.push([node, name])
  }
  for (const node of road.children) {
    if (['elevationProfile', 'lateralProfile', 'lanes'].includes(node.name)) visit(node)
    if (node.name === 'lateralProfile') walk(node, visit)
  }
  return runs
}

export function laneNodes(section: XmlNode): XmlNode[] {
  return section.children.flatMap((side) => (side.name === 'userData' ? [] : children(side, 'lane')))
}

export function pieceOf(node: XmlNode, start: string): Piece {
  const [s, a, b, c, d] = [start, 'a', 'b', 'c', 'd'].map((name) => numberOf(node, name) || 0)
  return { s: s!, a: a!, b: b!, c: c!, d: d! }
}

export interface RecordRange {
  node: XmlNode
  s: number
  end: number
}

export const nodesOf = (items: { node: XmlNode }[]): XmlNode[] => items.map(({ node }) => node)

/** Records with the stretch that each holds for. Several of `access`, or a crossfall for each side, hold together. */
export function spansOf(parent: XmlNode, name: string, start: string, limit: number): RecordRange[] {
  const spans = ascending(children(parent, name).map((node) => ({ node, s: numberOf(node, start) || 0, end: limit })))
  const ends = (span: RecordRange, later: RecordRange): boolean => {
    if (name === 'access') return later.s > span.s
    const sides = [span.node.attrs.side, later.node.attrs.side]
    return name !== 'crossfall' || sides[0] === sides[1] || sides[1] === 'both'
  }
  spans.forEach((span, i) => {
    let next = i + 1
    while (spans[next] && !ends(span, spans[next]!)) next++
    span.end = Math.min(limit, spans[next]?.s ?? limit)
  })
  return spans
}

/** A lane's height runs linearly from one record to the next, so a cut between two needs a record of its own. */
export function pinHeight(lane: XmlNode, at: number): void {
  const spans = spansOf(lane, 'height', 'sOffset', Infinity)
  const span = inForce(spans, at)
  const next = span && spans[spans.indexOf(span) + 1]
  if (!next || at < span.s + NEAR_S || at > next.s - NEAR_S) return
  const mix = (name: string): number =>
    numberOf(span.node, name) +
    ((numberOf(next.node, name) - numberOf(span.node, name)) * (at - span.s)) / (next.s - span.s)
  const values = { inner: mix('inner'), outer: mix('outer') }
  if (values.inner === numberOf(span.node, 'inner') && values.outer === numberOf(span.node, 'outer')) return
  lane.children.splice(lane.children.indexOf(next.node), 0, put(detached(span.node), { sOffset: at, ...values }))
}

/** Keeps what holds between two stations, counted from the first. */
export function cropRun(parent: XmlNode, name: string, start: string, from: number, to: number): void {
  if (!child(parent, name)) return
  if (name === 'height') for (const at of [from, to]) pinHeight(parent, at)
  const spans = spansOf(parent, name, start, Infinity)
  const last = name === 'height' ? to + NEAR_S : to - NEAR_S
  let kept = spans.filter(({ s, end }) => (end > from + NEAR_S || (!from && s < end)) && s < last)
  if (!kept.length && (name === 'width' || name === 'border')) kept = [inForce(spans, from)!]
  for (const { node, s, end } of kept) {
    if (name === 'roadMark') cropPaint(node, Math.max(0, from - s), Math.min(end, to) - s)
    if (s < from && CUBICS.has(name)) putPiece(node, pieceAt([pieceOf(node, start)], from), start, from)
    else if (from) put(node, { [start]: s - from < NEAR_S || s >= to + NEAR_S ? 0 : s - from })
  }
  setChildren(parent, name, nodesOf(kept))
}

/** Dashes keep their places on the ground. */
function cropPaint(mark: XmlNode, from: number, to: number): void {
  cropRun(mark, 'sway', 'ds', 0, to)
  if (from) {
    for (const node of children(mark, 'sway')) {
      const piece = pieceOf(node, 'ds')
      putPiece(node, piece.s < from ? pieceAt([piece], from) : piece, 'ds', from)
    }
    cropRun(mark, 'sway', 'ds', 0, Infinity)
    for (const line of children(child(mark, 'type'), 'line')) {
      const [offset, space] = [(numberOf(line, 'sOffset') || 0) - from, numberOf(line, 'space')]
      const period = numberOf(line, 'length') + space
      put(line, { sOffset: offset >= 0 ? offset : space > 0 && period > 0 ? ((offset % period) + period) % period : 0 })
    }
  }
  const explicit = child(mark, 'explicit')
  if (!explicit) return
  drop(explicit, (line) => line.name === 'line' && !cropRange(line, 'sOffset', from, to))
  if (!child(explicit, 'line')) drop(mark, (node) => node === explicit)
}

/** Cuts something with a start and a `length`. False if nothing of it is left. */
export function cropRange(node: XmlNode, start: string, from: number, to: number): boolean {
  const [s, length] = [numberOf(node, start), numberOf(node, 'length')]
  if (Number.isNaN(s + length)) return !from
  const [first, last] = [Math.max(s, from), Math.min(s + length, to)]
  if (length ? last - first < NEAR_S : s < from || s >= to) return false
  put(node, { [start]: first - from, length: last - first })
  return true
}

/** Cuts the lanes of a section, or of a copy of it, by offsets from its start. */
export function cropLanes(lanes: XmlNode[], from: number, to: number): void {
  for (const lane of lanes) for (const name of ALONG_LANE) cropRun(lane, name, 'sOffset', from, to)
}

/** Metres. Values that blend from one record to the next make a step over this. */
export const HAIR = 1e-4

/** A record of the same kind that says what holds where there is none, if that can be said. */
export function blankRecord(like: XmlNode): XmlNode | undefined {
  const { name, attrs } = like
  const copy = { ...detached(like), children: [] }
  if (name === 'width' || name === 'border') return put(copy, { b: 0, c: 0, d: 0 })
  if (CUBICS.has(name)) return put(copy, { a: 0, b: 0, c: 0, d: 0 })
  if (name === 'height') return put(copy, { inner: 0, outer: 0 })
  if (name === 'roadMark') return put(copy, { type: 'none', laneChange: attrs.laneChange && 'both' })
  return name === 'type' ? put(copy, { type: 'unknown' }) : undefined
}

/** Continues a run with that of another element, from `at` on. A record that only carries on the last is left out. */
export function appendRun(parent: XmlNode, other: XmlNode | undefined, name: string, start: string, at: number): void {
  const own = spansOf(parent, name, start, Infinity)
    .filter(({ s }) => s < at + (name === 'height' ? NEAR_S : -NEAR_S))
    .map(({ node }) => node)
  const later = children(other, name).map(detached)
  const last = own.at(-1)
  const blank = last && !(later[0] && numberOf(later[0], start) < NEAR_S) ? blankRecord(later[0] ?? last) : undefined
  if (blank) later.unshift(put(blank, { [start]: 0, ...(name === 'crossfall' && { side: 'both' }) }))
  for (const node of later) put(node, { [start]: (numberOf(node, start) || 0) + at })
  const [next] = later
  if (!last && next && CUBICS.has(name)) own.push(put(blankRecord(next)!, { [start]: 0 }))
  if (last && next) {
    const same = CUBICS.has(name)
      ? name !== 'crossfall' && simplified([pieceOf(last, start), pieceOf(next, start)]).length < 2
      : saying(last, start) === saying(next, start) && !child(next, 'explicit') && !child(next, 'sway')
    if (same && (name !== 'height' || later.length < 2)) later.shift()
    else if (name === 'height' && !same && numberOf(last, start) < at - HAIR)
      own.push(put(detached(last), { [start]: at - HAIR }))
  }
  setChildren(parent, name, [...own, ...later])
}

/** A lane's records that nothing but the end of their section can end. */
export const ENDLESS = ['material', 'visibility', 'speed', 'access', 'rule']

/** The offset of a lane's first record of a kind. */
export const firstOffset = (lane: XmlNode, name: string): number | undefined =>
  spansOf(lane, name, 'sOffset', Infinity)[0]?.s
