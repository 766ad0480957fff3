// Few lines, arcs and spirals along a polyline. The fit starts as the polyline with rounded corners, and then takes only
// changes that keep it within the tolerance, so it has a usable result however ill the data suits it.
import { clamp } from '../../clamp'
import type { Segment } from '../../model/plan-view'
import { Refusal } from '../../refusal'
import { lengthOf, SHORTEST_SEGMENT } from '../fit-poses'
import { apart, type Vertex } from '../polygon'
import type { Hold } from './adjust'
import { eased, isStraight, loosened, merged } from './changes'
import { DraftCurve, type Change, type Trial } from './draft-curve'
import { firstFit, samplesOf } from './first-fit'
import { peakOf, tightestOf, type Bend } from './stretch'

export interface FitOptions {
  /** Metres that the curve may lie from the polyline. */
  tolerance: number
  /** Metres. It comes before the tolerance, and gives way only where the ends leave no room for it. */
  minRadius?: number
  startHeading?: number
  endHeading?: number
  /** Whether an end may lie beside its point, which is then as noisy as the others. One with a heading never does. */
  loose?: [start: boolean, end: boolean]
}

export interface FittedCurve {
  segments: Segment[]
  /** The s at which the curve passes each point. */
  stations: number[]
  /** The furthest that the polyline lies from the curve. */
  deviation: number
  /** Where it does. */
  furthest: Vertex
}

/** Metres: the least radius for a recorded track. The inside of a two-lane road would fold in a tighter bend. */
export const TRACK_RADIUS = 6

const MAX_PASSES = 6
/** In tolerances. A guess that lies further from the curve as it stands is not tried. */
const PLAUSIBLE = 1.6
/** The bends on each side that may move to open one, and the share of the least radius that is asked for. */
const OPENINGS = [
  [2, 1],
  [3, 1],
  [8, 1],
  [3, 0.7],
  [3, 0.4],
  [3, 0.2],
] as const

export function fitCurve(given: readonly Vertex[], options: FitOptions): FittedCurve {
  const { tolerance, minRadius = 0, startHeading, endHeading, loose = [false, false] } = options
  const { points, indices } = distinct(given)
  const { samples, places } = samplesOf(points, tolerance)
  const hold = (heading: number | undefined, isLoose: boolean): Hold =>
    heading !== undefined ? 'pose' : isLoose ? 'abreast' : 'point'
  const curve = new DraftCurve(firstFit(samples, tolerance, startHeading, endHeading), {
    end: { ...points.at(-1)!, hdg: endHeading ?? 0 },
    holds: [hold(startHeading, loose[0]), hold(endHeading, loose[1])],
    tolerance,
    maxCurvature: 1 / minRadius,
  })
  if (curve.bends.length > 1 || loose.includes(true)) {
    reduce(curve, ['line', 'arc'])
    // A bend that could not open may be able to once its neighbours have.
    for (let pass = 0; pass < 3 && openUp(curve); pass++) reduce(curve, ['line', 'arc'])
    ease(curve)
    reduce(curve, ['line', 'arc', 'spiral'])
    ease(curve)
    polish(curve)
  }
  const segments = curve.segments()
  const [stations, length] = [curve.sampleStations(), lengthOf(segments)]
  const worst = curve.misses.reduce((best, miss, i, all) => (miss > all[best]! ? i : best), 0)
  return {
    segments,
    stations: indices.map((i) => clamp(stations[places[i]!]!, 0, length)),
    deviation: curve.misses[worst]!,
    furthest: { x: samples[worst]!.x, y: samples[worst]!.y },
  }
}

/** Without repeated points, and with the same last one. `indices` leads from those given to those that are kept. */
function distinct(given: readonly Vertex[]): { points: Vertex[]; indices: number[] } {
  const points: Vertex[] = []
  const indices = given.map(({ x, y }) => {
    if (!points.length || apart(points.at(-1)!, { x, y }) >= SHORTEST_SEGMENT) points.push({ x, y })
    return points.length - 1
  })
  if (points.length < 2) throw new Refusal('All the points lie at one place, so no curve fits through them.')
  points[points.length - 1] = { x: given.at(-1)!.x, y: given.at(-1)!.y }
  return { points, indices }
}

/** Merges runs of bends into one, and makes single ones simpler, until nothing more fits. */
function reduce(curve: DraftCurve, kinds: Bend['kind'][]): void {
  // A bend is a new object once it has been adjusted, and only then is it worth another look.
  const settled = new WeakSet<Bend>()
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    changed = false
    for (let i = 0; i < curve.bends.length; i++) {
      if (curve.bends.slice(i, i + 3).every((bend) => settled.has(bend))) continue
      while (i < curve.bends.length && mergeAt(curve, i, kinds)) changed = true
      if (curve.bends[i]) settled.add(curve.bends[i]!)
    }
  }
}

function mergeAt(curve: DraftCurve, from: number, kinds: Bend['kind'][]): boolean {
  const { bends, terms } = curve
  const rank = kinds.indexOf(bends[from]!.kind)
  const changes = kinds.flatMap((kind, simplicity) => {
    const plausible: Change[] = []
    for (let count = simplicity < rank ? 1 : 2; from + count <= bends.length;) {
      const change = merged(bends, from, from + count, kind)
      if (change.miss > PLAUSIBLE * terms.tolerance) break
      plausible.push(change)
      count = Math.max(count + 1, Math.min(Math.floor(count * 1.6), bends.length - from))
    }
    return plausible.map((change) => ({ change, worth: (change.to - from) / (1 + simplicity / 3) }))
  })
  for (const { change } of changes.sort((a, b) => b.worth - a.worth)) {
    const trial = curve.try(change)
    if (!trial?.fits || (change.bends[0]!.kind === 'spiral' && isLooser(trial, terms.tolerance))) continue
    curve.take(trial)
    return true
  }
  return false
}

/** A long spiral can pass for a line and an arc together within the tolerance, and yet lie beside all of their samples. */
function isLooser({ bends, squares, squaresBefore }: Trial, tolerance: number): boolean {
  return squares > 1.25 * squaresBefore + lengthOf(bends) * (tolerance / 20) ** 2
}

/** Opens the bends that are tighter than the least radius, and says whether there were any. */
function openUp(curve: DraftCurve): boolean {
  const { bends, terms } = curve
  const any = peakOf(bends) > terms.maxCurvature
  for (let i = 0; i < bends.length; i++) {
    // Each try takes in more of the curve, until it is the radius that has to give way.
    for (const [reach, share] of OPENINGS) {
      const maxCurvature = terms.maxCurvature / share
      if (!bends[i] || tightestOf(bends[i]!) <= maxCurvature) break
      const trial = curve.try(loosened(bends, i, reach > 2 ? 2 : 0), reach, maxCurvature)
      if (trial) curve.take(trial)
    }
  }
  return any
}

/** Leads into and out of bends with spirals, where that fits the samples clearly better. */
function ease(curve: DraftCurve): void {
  const { bends, terms } = curve
  const side = (i: number): number =>
    bends[i] && !isStraight(bends, i, terms.tolerance) ? Math.sign(bends[i].from + bends[i].to) : 0
  for (let from = 0; from < bends.length; from++) {
    if (!side(from)) continue
    let to = from + 1
    while (side(to) === side(from)) to++
    const change = eased(bends, from, to, terms.tolerance)
    const old = bends.slice(change.from, change.to)
    const isNew = change.bends.map(({ kind }) => kind).join() !== old.map(({ kind }) => kind).join()
    const trial = isNew && change.bends.length > 1 ? curve.try(change) : undefined
    const added = change.bends.length - old.length
    // Spirals that get nearer only by turning more sharply have found the corner of a polyline, not a transition.
    const isSharper = ({ from: a, to: b, bends: made }: Trial): boolean =>
      peakOf(made) > 1.25 * peakOf(bends.slice(a, b))
    const better = trial?.fits && (added < 0 || isClearGain(trial, added, terms.tolerance)) && !isSharper(trial)
    if (better) curve.take(trial)
    from = to - 1 + (better ? added : 0)
  }
}

function isClearGain({ bends, samples, squares, squaresBefore }: Trial, added: number, tolerance: number): boolean {
  // Noise alone seldom gains this much from another segment.
  const byChance = (0.6 * tolerance ** 2 * lengthOf(bends)) / samples.length
  return squares + added * Math.max(byChance, 0.1 * squares) < squaresBefore
}

/** Adjusts every bend once more, now that its neighbours are final. */
function polish(curve: DraftCurve): void {
  for (let i = 1; i <= curve.bends.length; i += 4) {
    const trial = curve.try({ from: i, to: i, bends: [] }, 3)
    if (trial?.fits) curve.take(trial)
  }
}
