// Lays the lane sections and lanes of a road beside those that they became.
import { clamp } from '../clamp'
import type { Block } from '../document/block'
import { inForce } from '../geometry/cubic'
import { sideEdges, widthOf } from '../geometry/lane-edges'
import { toLocal } from '../geometry/pose'
import { referencePose } from '../geometry/reference-line'
import { ENDS, opposite } from '../model/end'
import type { Lane, LaneSection } from '../model/lanes'
import type { Road } from '../model/road'
import { UNMOVED } from './change'
import type { Stretch } from './match-roads'
import { bothSides, otherSide, SIDES, type Side, type Sides } from './pairing'
import type { Version } from './version'

/** A stretch of one road, followed from `from` to `to`. */
export interface Run {
  block: Block
  road: Road
  forward: boolean
  from: number
  to: number
}

/** A run within one lane section. */
export interface SectionRun extends Run {
  section: LaneSection
}

/** A lane and what it became. One side is missing where it was added or removed. */
export type LanePair = Partial<Sides<Lane>>

/** Two runs that are the same piece of road, with their lanes on each side from the centre outward. */
export interface Span extends Sides<SectionRun> {
  sides: [LanePair[], LanePair[]]
}

/** Metres. Section boundaries this close are taken for the same. */
const SAME_BOUNDARY = 0.01
const NEWTON_STEPS = 6

export function runsOf(stretch: Stretch, versions: Sides<Version>): Sides<Run> {
  return bothSides((side) => {
    const { block, forward, range } = stretch[side]
    const road = versions[side].road(block)!
    const [low, high] = range ?? [0, road.length]
    return { block, road, forward, from: forward ? low : high, to: forward ? high : low }
  })
}

export const lengthOf = ({ from, to }: Run): number => Math.abs(to - from)

export const sameLength = (runs: Sides<Run>): boolean =>
  Math.abs(lengthOf(runs.before) - lengthOf(runs.after)) < UNMOVED

/**
 * The s on the other run that stands for `s` on this side's. Between runs of one length it is as far from the start.
 * Otherwise it is the nearest point, since a road that was cut back or bent at one end has stayed where it was elsewhere.
 */
export function counterpart(runs: Sides<Run>, side: Side, s: number): number {
  const [own, other] = [runs[side], runs[otherSide(side)]]
  const way = other.forward ? 1 : -1
  const inProportion = other.from + ((other.to - other.from) * (s - own.from)) / (own.to - own.from || 1)
  if (sameLength(runs) || !own.road.geometries.length || !other.road.geometries.length) return inProportion

  const target = referencePose(own.road, s)
  const within = (at: number): number => clamp(at, Math.min(other.from, other.to), Math.max(other.from, other.to))
  const probe = (at: number): { at: number; ahead: number; apart: number } => {
    const { x, y } = toLocal(referencePose(other.road, at), target)
    return { at, ahead: x, apart: Math.hypot(x, y) }
  }
  let best = [inProportion, other.from + way * Math.abs(s - own.from), other.to - way * Math.abs(own.to - s)]
    .map((at) => probe(within(at)))
    .reduce((a, b) => (b.apart < a.apart ? b : a))
  for (let step = 0; step < NEWTON_STEPS && Math.abs(best.ahead) > 1e-7; step++) {
    const next = probe(within(best.at + best.ahead))
    if (!(next.apart < best.apart)) break
    best = next
  }
  return best.at
}

/** The stations at which either run's records begin, as pairs in the runs' order, with both of their ends. */
export function commonCuts(runs: Sides<Run>, starts: Sides<number[]>): Sides<number>[] {
  const along = (run: Run, s: number): number => (run.forward ? s - run.from : run.from - s)
  const inner = SIDES.flatMap((side) =>
    starts[side]
      .filter((s) => along(runs[side], s) > 0 && along(runs[side], s) < lengthOf(runs[side]))
      .map((s) => bothSides((each) => (each === side ? s : counterpart(runs, side, s)))),
  )
  const progress = (cut: Sides<number>): number => along(runs.before, cut.before) + along(runs.after, cut.after)
  inner.sort((a, b) => progress(a) - progress(b))
  return [bothSides((side) => runs[side].from), ...inner, bothSides((side) => runs[side].to)]
}

/** The pieces between cuts that have a length on both runs. */
export function piecesBetween(cuts: Sides<number>[]): Sides<[from: number, to: number]>[] {
  return cuts
    .slice(1)
    .map((cut, i) => bothSides((side): [number, number] => [cuts[i]![side], cut[side]]))
    .filter((piece) => SIDES.every((side) => Math.abs(piece[side][1] - piece[side][0]) > SAME_BOUNDARY))
}

/** In the runs' order. Whole roads with as many sections pair them one by one, and others by where they lie. */
export function spansOf(stretch: Stretch, runs: Sides<Run>): Span[] {
  const sections = bothSides((side) => runs[side].road.sections)
  if (!sections.before.length || !sections.after.length) return []
  if (!stretch.before.range && !stretch.after.range && sections.before.length === sections.after.length)
    return sections.before.map((_, i) =>
      spanOf(
        bothSides((side) => {
          const run = runs[side]
          const section = sections[side].at(run.forward ? i : -1 - i)!
          const [low, high] = [section.s, section.end].map((s) => clamp(s, 0, run.road.length)) as [number, number]
          return { ...run, section, from: run.forward ? low : high, to: run.forward ? high : low }
        }),
      ),
    )
  const starts = bothSides((side) => sections[side].map(({ s }) => s))
  return piecesBetween(commonCuts(runs, starts)).map((piece) =>
    spanOf(
      bothSides((side) => {
        const [from, to] = piece[side]
        return { ...runs[side], from, to, section: inForce(sections[side], (from + to) / 2)! }
      }),
    ),
  )
}

export function spanOf(runs: Sides<SectionRun>): Span {
  const pairs = (hand: 'left' | 'right'): LanePair[] => {
    const other = hand === 'left' ? 'right' : 'left'
    return pairLanes(
      runs,
      bothSides((side) => runs[side].section[runs[side].forward ? hand : other]),
    )
  }
  return { ...runs, sides: [pairs('left'), pairs('right')] }
}

/** Where one side has more lanes, those are left out that leave the rest most alike in type, width and links. */
function pairLanes(runs: Sides<SectionRun>, lanes: Sides<Lane[]>): LanePair[] {
  if (lanes.before.length === lanes.after.length)
    return lanes.before.map((before, i) => ({ before, after: lanes.after[i] }))
  const more: Side = lanes.before.length > lanes.after.length ? 'before' : 'after'
  const fewer = otherSide(more)
  const traits = bothSides((side) => {
    const { road, from, to, forward } = runs[side]
    return sideEdges(road, lanes[side], (from + to) / 2).map((edges) => ({
      type: edges.lane.type,
      width: widthOf(edges),
      links: ENDS.map((end) => edges.lane.links[forward ? end : opposite(end)].map(({ id }) => id).join()),
    }))
  })
  const unlikeness = (i: number, k: number): number => {
    const [a, b] = [traits[fewer][i]!, traits[more][k]!]
    const otherLinks = a.links.filter((ids, end) => ids !== b.links[end]).length
    const lostLinks = a.links.filter((ids, end) => !ids !== !b.links[end]).length
    return (
      4 * Number(a.type !== b.type) +
      Math.min(1, Math.abs(a.width - b.width) || 0) +
      0.01 * otherLinks +
      0.1 * lostLinks
    )
  }
  // cost[i][skipped]: the least unlikeness of pairing the lanes from i on, when so many of the others were left out.
  const spare = lanes[more].length - lanes[fewer].length
  const cost = Array.from({ length: lanes[fewer].length + 1 }, () => new Float64Array(spare + 1))
  const paired = (i: number, skipped: number): number => unlikeness(i, i + skipped) + cost[i + 1]![skipped]!
  for (let i = lanes[fewer].length - 1; i >= 0; i--)
    for (let skipped = spare; skipped >= 0; skipped--)
      cost[i]![skipped] = Math.min(paired(i, skipped), cost[i]![skipped + 1] ?? Infinity)
  let i = 0
  return lanes[more].map((lane, k) =>
    i < lanes[fewer].length && paired(i, k - i) <= cost[i]![k - i]!
      ? { [more]: lane, [fewer]: lanes[fewer][i++] }
      : { [more]: lane },
  )
}
