// Rails and rows of objects, which follow the roadside along their whole length.
import { clamp } from '../../clamp'
import { rebased } from '../../geometry/cubic'
import { cornersOf } from '../../geometry/simplify'
import { children, detached, type XmlNode } from '../../xml/node'
import { tidy } from '../records/lanes-at'
import { numberOf, put, setChildren, swap } from '../tree'
import { shift, UNMOVED, update, type Moved, type Position } from './place'

/** The values that a repeat states for both of its ends, such as tStart and tEnd. */
export const RAMPS = ['t', 'height', 'zOffset', 'width', 'length', 'radius']

/** Metres: the step at which the roadside is probed, and how far a rail's straight pieces may deviate from it. */
const [STEP, DEVIATION] = [2, 0.02]
const MOST_PROBES = 2000

interface RepeatMove {
  /** The new s of an old one. */
  station(s: number): number
  /** The stretch that the object now covers. A rail is cut or drawn out to it. */
  from: number
  to: number
  /** The place, at a new s, of what stood at an old position. */
  across(old: Position, s: number): Moved
}

export function repeatsOf(item: XmlNode): XmlNode[] {
  return children(item, 'repeat').filter((node) => !Number.isNaN(numberOf(node, 's') + numberOf(node, 'length')))
}

export const endOf = (repeat: XmlNode): number => numberOf(repeat, 's') + numberOf(repeat, 'length')

/** Call it before the object itself moves, since a repeat's absent values default to the object's. */
export function carryRepeats(item: XmlNode, run: RepeatMove): void {
  const repeats = repeatsOf(item)
  const [first, last] = [Math.min(...repeats.map((node) => numberOf(node, 's'))), Math.max(...repeats.map(endOf))]
  const pieces = children(item, 'repeat').flatMap((node) => {
    if (!repeats.includes(node)) return [node]
    const [start, end, distance] = [numberOf(node, 's'), endOf(node), numberOf(node, 'distance') || 0]
    const [a, b] = [run.station(start), run.station(end)]
    const from = distance
      ? a + Math.max(0, Math.ceil((run.from - a) / distance - 1e-9)) * distance
      : start === first
        ? run.from
        : Math.max(a, run.from)
    const to = !distance && end === last ? run.to : Math.min(b, run.to)
    if (to - from < (distance || start === end ? 0 : UNMOVED)) return []
    const oldS = (s: number): number => (b > a ? clamp(start + ((s - a) * (end - start)) / (b - a), start, end) : start)
    return piecesOf(item, node, from, to, oldS, run)
  })
  if (pieces.length) setChildren(item, 'repeat', pieces)
}

/** One repeat between its new ends, in several pieces if the roadside has corners there. */
function piecesOf(
  item: XmlNode,
  node: XmlNode,
  from: number,
  to: number,
  oldS: (s: number) => number,
  run: RepeatMove,
): XmlNode[] {
  const old = detached(node)
  const [start, length, distance] = [numberOf(old, 's'), numberOf(old, 'length'), numberOf(old, 'distance') || 0]
  const [b, c, d] = ['bT', 'cT', 'dT'].map((name) => numberOf(old, name) || 0) as [number, number, number]
  const stated = (name: string, end: string): number =>
    Number.isNaN(numberOf(old, name + end)) ? numberOf(item, name) || 0 : numberOf(old, name + end)
  const cubic = b || c || d ? { s: start, a: stated('t', 'Start'), b, c, d } : undefined
  const valueAt = (name: string, s: number): number =>
    name === 't' && cubic
      ? rebased(cubic, s)[0]
      : stated(name, 'Start') + (stated(name, 'End') - stated(name, 'Start')) * ((s - start) / length || 0)

  // A row is probed at its copies, so that it can be cut at any probe.
  const unit = distance || (to - from) / Math.max(1, Math.ceil((to - from) / STEP))
  const count = unit ? Math.floor((to - from) / unit + 1e-6) : 0
  const stride = Math.ceil(count / MOST_PROBES) || 1
  const stations = Array.from(
    { length: Math.ceil(count / stride) + 1 },
    (_, i) => from + Math.min(count, i * stride) * unit,
  )
  if (to - stations.at(-1)! > UNMOVED || stations.length < 2) stations.push(to)
  const probes = stations.map((s) => {
    const position = { s: oldS(s), t: valueAt('t', oldS(s)) }
    const { t, rise } = run.across(position, s)
    return { s, values: [t - position.t, rise] }
  })

  const corners = cornersOf(probes, DEVIATION)
  return corners.slice(1).map((last, i) => {
    const [p, q] = [probes[corners[i]!]!, probes[last]!]
    // The copy at a corner belongs to the next piece.
    const end = distance && last < probes.length - 1 ? Math.max(p.s, q.s - distance / 2) : q.s
    const change = (k: number, s: number): number =>
      p.values[k]! + (q.values[k]! - p.values[k]!) * ((s - p.s) / (q.s - p.s) || 0)
    const piece = i ? detached(old) : node
    update(piece, { s: p.s, length: end - p.s })
    for (const name of RAMPS) {
      const k = ['t', 'zOffset'].indexOf(name)
      for (const [suffix, s] of [
        ['Start', p.s],
        ['End', end],
      ] as const) {
        const value = valueAt(name, oldS(s)) + (k < 0 ? 0 : change(k, s))
        const isStated = piece.attrs[name + suffix] !== undefined
        if (isStated) update(piece, { [name + suffix]: value })
        else if (Math.abs(value - stated(name, suffix)) > UNMOVED) put(piece, { [name + suffix]: tidy(value) })
      }
    }
    if (cubic) {
      const [, bT, cT] = rebased(cubic, oldS(p.s))
      put(piece, { bT: bT + ((q.values[0]! - p.values[0]!) / (q.s - p.s) || 0), cT })
    }
    return piece
  })
}

/** Moves a repeat's two ends, and nothing between them. `own` is its object's position. */
export function moveRepeat(repeat: XmlNode, own: Position, move: (position: Position) => Moved): void {
  const t = (name: string): number => (Number.isNaN(numberOf(repeat, name)) ? own.t : numberOf(repeat, name))
  const [a, b] = [move({ s: numberOf(repeat, 's'), t: t('tStart') }), move({ s: endOf(repeat), t: t('tEnd') })]
  update(repeat, { s: Math.min(a.s, b.s), length: Math.abs(b.s - a.s), tStart: a.t, tEnd: b.t })
  if (repeat.attrs.zOffsetStart !== undefined) shift(repeat, 'zOffsetStart', a.rise)
  if (repeat.attrs.zOffsetEnd !== undefined) shift(repeat, 'zOffsetEnd', b.rise)
  if (b.s < a.s) for (const name of RAMPS) swap(repeat, `${name}Start`, `${name}End`)
}
