// Finds the shorter roads that lie end to end along a longer one, which is what a split or a merge leaves.
import type { Block } from '../document/block'
import type { Point } from '../finding'
import { planDistance } from '../geometry/vector'
import { pushTo } from '../lists'
import type { Road } from '../model/road'
import type { Sides } from './pairing'
import { pointsAt, SHARES, type Course, type Version } from './version'

/** A road, or the part of it between two stations. */
export interface Part {
  block: Block
  /** Whether it is followed in the direction of its s. */
  forward: boolean
  /** In ascending order. Absent for the whole road. */
  range?: [number, number]
}

/** A piece of road that both maps have. Each side runs from the same end of the piece to the other. */
export type Stretch = Sides<Part>

export interface ChainLink {
  whole: Part
  part: Part
}

/** Metres. */
export const SAME_PLACE = 0.02

/** Equal for roads whose reference lines are the same in plan, in either direction. */
export function placeKey({ points }: Course): string | undefined {
  if (!points.length) return undefined
  // The added fraction keeps round coordinates away from the borders between two keys.
  const words = points.map(([x, y]) => `${Math.floor(x * 100 + 0.37)},${Math.floor(y * 100 + 0.37)}`)
  return [words.join(' '), words.toReversed().join(' ')].sort()[0]
}

/** Roads by where they end. */
export class PartIndex {
  private readonly byCell = new Map<string, Block[]>()

  constructor(
    parts: Block[],
    private readonly version: Version,
  ) {
    for (const block of parts) {
      const { points } = version.course(block)
      for (const point of points.length ? [points[0]!, points.at(-1)!] : [])
        for (const cell of cellsAround(point, SAME_PLACE)) pushTo(this.byCell, cell, block)
    }
  }

  /** Those that may end at a point. */
  at(point: Point): Block[] {
    return this.byCell.get(cellsAround(point, 0)[0]!) ?? []
  }

  /** Those that lie along a road of the other map, from its start or from where another ends. They may overlap. */
  allAlong(block: Block, wholeMap: Version, isFree: (part: Block) => boolean): ChainLink[] {
    const { length, points } = wholeMap.course(block)
    const links = new Map<Block, ChainLink>()
    const stations = points.length ? [{ s: 0, point: points[0]! }] : []
    for (const { s, point } of stations) {
      for (const candidate of this.at(point)) {
        const part = this.version.course(candidate)
        if (links.has(candidate) || !isFree(candidate) || s + part.length > length + SAME_PLACE) continue
        const forward = [true, false].find(
          (each) =>
            planDistance(part.points.at(each ? 0 : -1)!, point) < SAME_PLACE &&
            liesOn(part, each, wholeMap.road(block)!, s),
        )
        if (forward === undefined) continue
        const range: [number, number] = [s, s + part.length]
        links.set(candidate, { whole: { block, forward: true, range }, part: { block: candidate, forward } })
        stations.push({ s: range[1], point: part.points.at(forward ? -1 : 0)! })
      }
    }
    return [...links.values()]
  }
}

/** For each long road that has two or more parts, those in order. They begin at its ends, and may leave a gap between. */
export function findChains(wholes: Block[], wholeMap: Version, parts: Block[], partMap: Version): ChainLink[][] {
  if (!wholes.length || parts.length < 2) return []
  const index = new PartIndex(parts, partMap)
  const taken = new Set<Block>()

  return wholes.flatMap((block) => {
    const { length, points } = wholeMap.course(block)
    const mayBegin = (end: Point): boolean =>
      index.at(end).some((each) => {
        const part = partMap.course(each)
        return part.length < length && part.points.some((point) => planDistance(point, end) < SAME_PLACE)
      })
    if (!points.length || !(mayBegin(points[0]!) || mayBegin(points.at(-1)!))) return []
    const whole = wholeMap.road(block)!
    const used = new Set<Block>()
    /** The parts that follow each other from `s` towards `limit`. */
    const walk = (s: number, limit: number): ChainLink[] => {
      const way = Math.sign(limit - s)
      const links: ChainLink[] = []
      for (let found = true; found;) {
        found = false
        for (const candidate of index.at(pointsAt(whole, s)[0]!)) {
          const part = partMap.course(candidate)
          if (taken.has(candidate) || used.has(candidate) || part.length > way * (limit - s) + SAME_PLACE) continue
          const far = s + way * part.length
          const range: [number, number] = way > 0 ? [s, far] : [far, s]
          const forward = [true, false].find((each) => liesOn(part, each, whole, range[0]))
          if (forward === undefined) continue
          links.push({ whole: { block, forward: true, range }, part: { block: candidate, forward } })
          used.add(candidate)
          ;[s, found] = [far, true]
          break
        }
      }
      return links
    }
    const head = walk(0, whole.length)
    const chain = [...head, ...walk(whole.length, head.at(-1)?.whole.range![1] ?? 0).reverse()]
    if (chain.length < 2) return []
    for (const each of used) taken.add(each)
    return [chain]
  })
}

function liesOn(part: Course, forward: boolean, whole: Road, from: number): boolean {
  return SHARES.every((share, i) => {
    const own = part.points.at(forward ? i : -1 - i)
    return planDistance(own!, pointsAt(whole, from + share * part.length)[0]!) < SAME_PLACE
  })
}

/** The cells of a metre grid that lie within `reach` of a point. */
function cellsAround([x, y]: Point, reach: number): string[] {
  const steps = [-reach, reach]
  return [...new Set(steps.flatMap((dx) => steps.map((dy) => `${Math.floor(x + dx)} ${Math.floor(y + dy)}`)))]
}
