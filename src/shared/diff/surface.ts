// How far the surface of a road moved: its reference line and the edges of its lanes, with their heights.
import { clamp } from '../clamp'
import type { Point } from '../finding'
import { valueAt } from '../geometry/cubic'
import { outerEdge } from '../geometry/lane-edges'
import { heightAt } from '../geometry/lateral'
import { Station } from '../geometry/station'
import { distance } from '../geometry/vector'
import { readHeights } from '../model/lane-records'
import { lanesOf, type Lane } from '../model/lanes'
import type { Cubic } from '../model/reader'
import type { Road } from '../model/road'
import { child } from '../xml/node'
import { UNMOVED } from './change'
import { bothSides, SIDES, type Sides } from './pairing'
import { commonCuts, counterpart, sameLength, type MatchedRun, type Run, type SectionRun } from './runs'
import { sameNumbers } from './tree'
import { pointsAt } from './version'

/** In metres. */
export interface Displacement {
  /** The furthest that any point moved. */
  furthest: number
  /** The same, but for the room that added lanes took and removed ones left. */
  own: number
  /** The most that the t of a lane's edge changed. */
  across: number
  /** Where it moved, before and after. */
  points: Point[]
}

/** Metres between samples, of which there are at least and at most so many from one record to the next. */
const [STEP, FEWEST_STEPS, MOST_STEPS] = [1, 4, 400]
const PROFILES = ['planView', 'elevationProfile', 'lateralProfile']

export const noDisplacement = (): Displacement => ({ furthest: 0, own: 0, across: 0, points: [] })

/** Whether the numbers that shape a matched run are all the same, so that there is nothing to measure. */
export function sameRecords({ before, after, sides }: MatchedRun, sameProfiles: boolean): boolean {
  const sameLane = (a: Lane | undefined, b: Lane | undefined): boolean =>
    !!a &&
    !!b &&
    sameCubics(a.widths, b.widths) &&
    sameCubics(a.borders, b.borders) &&
    JSON.stringify(readHeights(a)) === JSON.stringify(readHeights(b))
  return (
    sameProfiles &&
    before.from === after.from &&
    before.to === after.to &&
    sides.every((pairs) => pairs.every((pair) => sameLane(pair.before, pair.after)))
  )
}

export function haveSameProfiles(a: Road, b: Road): boolean {
  const levels = (road: Road): string =>
    road.lateral.superelevation.length || road.lateral.shaped
      ? road.sections.map((section) => lanesOf(section).map(({ level }) => level)).join()
      : ''
  return (
    PROFILES.every((name) => sameNumbers(child(a.node, name), child(b.node, name))) &&
    sameCubics(a.laneOffset, b.laneOffset) &&
    levels(a) === levels(b)
  )
}

function sameCubics(a: Cubic[], b: Cubic[]): boolean {
  const same = (x: Cubic, y: Cubic): boolean => x.s === y.s && x.a === y.a && x.b === y.b && x.c === y.c && x.d === y.d
  return a.length === b.length && a.every((record, i) => same(record, b[i]!))
}

export function note(into: Displacement, from: Point, to: Point, own: number = distance(from, to)): void {
  const apart = distance(from, to)
  if (apart > into.furthest) into.furthest = apart
  if (own > into.own) into.own = own
  if (own > UNMOVED) into.points.push(from, to)
}

/** The ends of the reference line, which a road has even if it has no lanes. */
export function measureEnds(runs: Sides<Run>, into: Displacement): void {
  for (const end of ['from', 'to'] as const) {
    const [[from], [to]] = [pointsAt(runs.before.road, runs.before[end]), pointsAt(runs.after.road, runs.after[end])]
    if (from && to) note(into, from, to)
  }
}

export function measureRun(matched: MatchedRun, into: Displacement): void {
  if (SIDES.some((side) => !matched[side].road.geometries.length)) return
  const heights = new Map(
    SIDES.flatMap((side) => lanesOf(matched[side].section).map((lane) => [lane, readHeights(lane)])),
  )
  const shaped = matched.before.road.lateral.shaped || matched.after.road.lateral.shaped

  sampleRun(matched, (s, within) => {
    const stations = bothSides((side) => new Station(matched[side].road, s[side], within[side], matched[side].section))
    const centre = bothSides((side) => valueAt(matched[side].road.laneOffset, s[side], within[side]))
    note(into, stations.before.point(0), stations.after.point(0))
    note(into, stations.before.point(centre.before), stations.after.point(centre.after))
    const flip = matched.before.forward === matched.after.forward ? 1 : -1
    for (const pairs of matched.sides) {
      const t = { ...centre }
      /** The width so far of the lanes that only one side has. */
      const room = { before: 0, after: 0 }
      for (const pair of pairs) {
        const inner = { ...t }
        for (const side of SIDES) if (pair[side]) t[side] = outerEdge(pair[side], inner[side], s[side], within[side])
        into.across = Math.max(into.across, Math.abs(t.before - flip * t.after) || 0)
        if (!pair.before || !pair.after) {
          for (const side of SIDES) room[side] += t[side] - inner[side]
          continue
        }
        const lift = bothSides((side) => heightAt(heights.get(pair[side]!)!, s[side], within[side]))
        for (const share of shaped ? [0, 0.25, 0.5, 0.75, 1] : [0, 1]) {
          const at = (less: Sides<number>): Sides<Point> =>
            bothSides((side) =>
              stations[side].point(
                inner[side] + share * (t[side] - inner[side]) - less[side],
                lift[side].inner + share * (lift[side].outer - lift[side].inner),
              ),
            )
          const { before, after } = at({ before: 0, after: 0 })
          const closed = room.before || room.after ? at(room) : { before, after }
          note(into, before, after, distance(closed.before, closed.after))
        }
      }
    }
  })
}

/** Calls `measure` for stations that stand for each other. Its `within` picks the records. */
export function sampleRun(matched: MatchedRun, measure: (s: Sides<number>, within: Sides<number>) => void): void {
  const cuts = commonCuts(
    matched,
    bothSides((side) => recordStarts(matched[side])),
  )
  const evenly = sameLength(matched)
  cuts.slice(1).forEach((last, i) => {
    const first = cuts[i]!
    const length = Math.max(...SIDES.map((side) => Math.abs(last[side] - first[side])))
    // A sliver between two starts that differ by rounding would set one record against the next.
    if (!(length > UNMOVED)) return
    const steps = clamp(Math.ceil(length / STEP), FEWEST_STEPS, MOST_STEPS)
    for (let step = 0; step <= steps; step++) {
      const s = bothSides((side) => first[side] + ((last[side] - first[side]) * step) / steps)
      if (!evenly && step && step < steps) s.after = counterpart(matched, 'before', s.before)
      const inward = step === 0 ? 1 : step === steps ? -1 : 0
      measure(
        s,
        bothSides((side) => inside(matched[side], s[side] + inward * (matched[side].forward ? 1 : -1) * (UNMOVED / 2))),
      )
    }
  })
}

/** Where a run was cut back, its end stands for all that it lost, and must not be read with the records beyond it. */
function inside({ from, to }: Run, s: number): number {
  const margin = Math.min(UNMOVED, Math.abs(to - from)) / 2
  return clamp(s, Math.min(from, to) + margin, Math.max(from, to) - margin)
}

function recordStarts({ road, section }: SectionRun): number[] {
  const { geometries, elevation, lateral, laneOffset } = road
  const lanes = lanesOf(section).flatMap((lane) => [lane.widths, lane.borders, readHeights(lane)])
  return [geometries, elevation, lateral.superelevation, lateral.shapes, laneOffset, ...lanes].flat().map(({ s }) => s)
}
