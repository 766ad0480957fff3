// Where rails, rows, tunnels and bridges run, however they are cut into repeats and shared out between roads.
import { clamp } from '../clamp'
import { inForce } from '../geometry/cubic'
import { numberOr } from '../model/lane-records'
import { readObjects, type Stance } from '../model/objects'
import { ascending } from '../model/reader'
import { metres } from '../rules/words'
import { element } from '../xml/node'
import { offAxis, onAxis, type Axis } from './axis'
import { UNMOVED } from './change'
import { CARRIED_WITHIN, type Item } from './item'
import { bothSides, otherSide, SIDES, type Sides } from './pairing'

/** One repeat or structure, on an axis. A row reaches from its first copy to its last. */
export interface Extent {
  s: number
  end: number
  /** 0 for one continuous body. */
  distance: number
  detached: boolean
  at(s: number): Stance
}

/** What is explained by a change of the road. */
interface Leeway {
  along: number
  across: number
  /** Whether both maps have the road at this station of the axis. */
  isShared(s: number): boolean
}

const SIZES = ['length', 'width', 'height', 'radius'] as const
const BARE: Stance = { s: 0, t: 0, zOffset: 0, length: 0, width: 0, height: 0, radius: 0 }
/** A longer row is probed at only some of its copies. */
const MOST_COPIES = 200
/** Metres by which a rail that followed a lane's edge may miss it. */
const STRAY = 0.02

export function extentsOf({ node, roadLength }: Item, axis: Axis): Extent[] {
  const [object] = readObjects(element('road', {}, [element('objects', {}, [node])]))
  const own = { s: numberOr(node, 's', 0), length: numberOr(node, 'length', 0) }
  const repeats = object?.repeats ?? [{ ...own, distance: 0, detached: false, at: () => BARE }]
  return repeats.flatMap(({ s, length, distance, detached, at }): Extent[] => {
    if (s > roadLength + CARRIED_WITHIN) return []
    const onRoad = clamp(length, 0, Math.max(0, roadLength - s))
    const reach = distance ? Math.floor((onRoad + 1e-6) / distance) * distance : onRoad
    const ends = [onAxis(axis, s), onAxis(axis, s + reach)]
    const stanceAt = (station: number): Stance => {
      const stance = at(offAxis(axis, station) - s)
      return { ...stance, t: axis.way * stance.t }
    }
    return [{ s: Math.min(...ends), end: Math.max(...ends), distance, detached, at: stanceAt }]
  })
}

/** How unlike a piece is to what it may have been cut from. Infinity where that does not reach it. */
export function unlikeness([piece]: Extent[], whole: Extent[]): number {
  if (!piece) return Infinity
  const s = (piece.s + piece.end) / 2
  return whole
    .filter((each) => each.s - CARRIED_WITHIN <= s && s <= each.end + CARRIED_WITHIN)
    .reduce((least, each) => Math.min(least, sum(missesOf(piece.at(s), each, s, 0))), Infinity)
}

/** A phrase for each way in which they differ. `noun` is what to call them. */
export function extentDifferences(extents: Sides<Extent[]>, noun: string, leeway: Leeway): string[] {
  const { along, across } = leeway
  const isCarried = Math.max(along, across) > UNMOVED
  const cuts = SIDES.flatMap((side) => extents[side].flatMap(({ s, end }) => [s, end])).sort((a, b) => a - b)
  const stations = cuts.map((s, index) => ({ s, index }))
  const finders = bothSides((side) => finderOf(extents[side]))
  const phrases = new Set<string>()
  const worst = { t: 0, zOffset: 0, length: 0, width: 0, height: 0, radius: 0 }
  let slid = 0
  for (const side of SIDES)
    for (const own of extents[side]) {
      const inside = cuts.slice(inForce(stations, own.s)!.index + 1, inForce(stations, own.end)!.index + 1)
      for (const s of probesOf(own, inside).filter(leeway.isShared)) {
        const stance = own.at(s)
        const reach = CARRIED_WITHIN + (along > UNMOVED ? along + own.distance : 0)
        const [best] = finders[otherSide(side)](s, reach)
          .map((other) => ({ other, misses: missesOf(stance, other, s, along), off: offCopy(other, s) }))
          .sort((a, b) => sum(a.misses) + a.off - sum(b.misses) - b.off)
        if (!best) {
          phrases.add(`${noun} ${side === 'before' ? 'no longer covers all that it did' : 'covers more than it did'}`)
          continue
        }
        const pair = bothSides((each) => (each === side ? own : best.other))
        const isSingle = SIDES.some((each) => pair[each].s === pair[each].end)
        if (!isSingle && Math.abs(pair.before.distance - pair.after.distance) > UNMOVED)
          phrases.add(`${noun} distance ${metres(pair.before.distance)} → ${metres(pair.after.distance)}`)
        else if (best.off > reach) slid = Math.max(slid, best.off)
        if (pair.before.detached !== pair.after.detached)
          phrases.add(`${noun} detachFromReferenceLine ${pair.before.detached} → ${pair.after.detached}`)
        for (const name of MEASURES) worst[name] = Math.max(worst[name], best.misses[name])
      }
    }

  const allowed = isCarried ? 2 * across + STRAY + CARRIED_WITHIN : 10 * UNMOVED
  // What is carried keeps its height above the ground, and not its zOffset.
  const moved = Math.max(slid, Math.hypot(worst.t, isCarried ? 0 : worst.zOffset))
  return [
    ...(slid || moved > allowed ? [`${noun} moved by up to ${metres(moved)}`] : []),
    ...phrases,
    ...SIZES.flatMap((name) =>
      worst[name] > allowed ? `${noun} ${name} differs by up to ${metres(worst[name])}` : [],
    ),
  ]
}

const MEASURES = ['t', 'zOffset', ...SIZES] as const
type Misses = Record<(typeof MEASURES)[number], number>

const sum = (misses: Misses): number => MEASURES.reduce((total, name) => total + misses[name], 0)

/** How far each value lies outside those that the other has within `along` of s. */
function missesOf(stance: Stance, other: Extent, s: number, along: number): Misses {
  const near = [s - along, s, s + along].map((at) => other.at(clamp(at, other.s, other.end)))
  const missOf = (name: keyof Misses): number => {
    const values = near.map((each) => each[name])
    return Math.max(0, Math.min(...values) - stance[name], stance[name] - Math.max(...values)) || 0
  }
  return Object.fromEntries(MEASURES.map((name) => [name, missOf(name)])) as Misses
}

/** The distance to a row's nearest copy. */
function offCopy({ s: first, end, distance }: Extent, s: number): number {
  return distance ? Math.abs(s - clamp(first + Math.round((s - first) / distance) * distance, first, end)) : 0
}

/** A row's copies, or points in each piece of a body between the cuts that lie in it. */
function probesOf({ s, end, distance }: Extent, cuts: number[]): number[] {
  if (s === end) return [s]
  if (distance) {
    const last = Math.round((end - s) / distance)
    const steps = Math.min(last, MOST_COPIES)
    return Array.from({ length: steps + 1 }, (_, i) => s + Math.round((i * last) / steps) * distance)
  }
  return cuts.flatMap((to, i) => {
    const from = cuts[i - 1] ?? s
    return to - from > CARRIED_WITHIN
      ? [1e-6, 0.25, 0.5, 0.75, 1 - 1e-6].map((share) => from + share * (to - from))
      : []
  })
}

/** Finds those within reach of a station. One rail may have thousands of repeats. */
function finderOf(extents: Extent[]): (s: number, reach: number) => Extent[] {
  let furthest = -Infinity
  const sorted = ascending([...extents]).map((extent, index) => {
    furthest = Math.max(furthest, extent.end)
    return { s: extent.s, index, extent, furthest }
  })
  return (s, reach) => {
    const found: Extent[] = []
    for (let i = inForce(sorted, s + reach)?.index ?? -1; i >= 0 && sorted[i]!.furthest >= s - reach; i--) {
      const { extent } = sorted[i]!
      if (extent.s <= s + reach && extent.end >= s - reach) found.push(extent)
    }
    return found
  }
}
