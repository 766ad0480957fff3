// Cuts a section wherever a tag of one of its lanelets or bounds changes. All its lanes are cut alike, since neighbours
// must share a whole way.
import type { Point } from '../../finding'
import { addStarts, cubicRange } from '../../geometry/cubic'
import { between } from '../../geometry/sample'
import { Budget, OverBudget, SPARE_POINTS } from '../../mesh/budget'
import { roadStarts, type Row, type SectionRows } from '../../mesh/rows'
import type { Lane } from '../../model/lanes'
import { short } from '../text'
import { Lines } from './lines'
import type { Speeds } from './speeds'
import { edgesOf, isInReach, SMALLEST, widthAt, type Bound, type Corner, type Pair } from './strips'
import type { Strip, Strips, StripSection } from './strips'

/** Metres. A change of tags this near to another cut is moved there, rather than leave a sliver. */
const SHORTEST_CHANGE = 0.5
/** Of a record whose width is negative in places. */
const PROBES = 32

const ascending = (a: number, b: number): number => a - b

export function cutIntoPieces({ roads }: Strips, speeds: Speeds, omit: (sentence: string) => void): void {
  let spare = SPARE_POINTS.map
  for (const { road, options, sections } of roads) {
    options.budget = new Budget(road.node.end - road.node.start, spare)
    const starts = roadStarts(road)
    for (const section of sections) {
      const obstacle = tryToCut(section, starts, speeds)
      if (!obstacle) continue
      for (const strip of section.strips) strip.pieces = []
      omit(`road ${road.id} is left out from s = ${short(section.s)} on: ${obstacle}`)
      break
    }
    spare -= options.budget.excess
  }
}

/** Cuts a section, or says why it cannot be written. */
function tryToCut(section: StripSection, starts: number[], speeds: Speeds): string | undefined {
  try {
    cutSection(section, starts, speeds)
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error
    return 'it needs more than the mesh limit'
  }
  const bounds = section.strips.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.bounds))
  return bounds.every(({ points }) => points.every(isInReach)) ? undefined : 'it lies absurdly far away'
}

function cutSection(section: StripSection, starts: number[], speeds: Speeds): void {
  const { rows, strips } = section
  const lines = new Lines(section)
  const cuts = cutsOf(section, lines, speeds)
  const smoothUntil = [...rows.spans(starts).map(([, to]) => to), ...section.bendStations].sort(ascending)
  // Of two corners, that of a short piece stays, which a move could turn round, and then that outside a junction.
  const firmness = 2 * Number(rows.to - rows.from < 1) + Number(rows.road.junction === undefined)
  const cornerAt = (point: Point): Corner => ({ point, firmness })

  cuts.slice(1).forEach((to, k) => {
    const from = cuts[k]!
    const across = rowsBetween(rows, [from, ...between(smoothUntil, from, to, 1e-4), to])
    const stations = across.map(({ station }) => station.s)
    const headings = across.map(({ station }) => station.pose.hdg)
    const middle = (from + to) / 2
    strips.forEach((strip, i) => {
      const edges = across.map((row) => edgesOf(row.cuts[strip.index]!, strip.lane))
      const boundOn = (side: 0 | 1): Bound => {
        const points = edges.map((pair) => pair[side])
        const start = strip.pieces.at(-1)?.bounds[side].end ?? cornerAt(points[0]!)
        return { points, start, end: cornerAt(points.at(-1)!), tags: lines.tagsAt(strip.index + side, middle) }
      }
      const beside = strips[i - 1]
      const shared = beside && lines.areJoined(beside, strip) ? beside.pieces.at(-1)!.bounds[1] : undefined
      const bounds: Pair<Bound> = [shared ?? boundOn(0), boundOn(1)]
      const isWide = across.some(({ cuts }) => isWideCut(cuts[strip.index]!.ts, strip)) || hasWidth(strip, from, to)
      strip.pieces.push({ strip, stations, headings, bounds, hasWidth: isWide })
    })
  })
}

const isWideCut = (ts: number[], { lane }: Strip): boolean => (ts.at(-1)! - ts[0]!) * Math.sign(lane.id) >= SMALLEST

function hasWidth(strip: Strip, from: number, to: number): boolean {
  const middle = (from + to) / 2
  return [middle, from, to].some((s) => widthAt(strip, s, middle) >= SMALLEST)
}

/** The section's ends, and between them each s at which it is cut. */
function cutsOf(section: StripSection, lines: Lines, speeds: Speeds): number[] {
  const { rows, strips } = section
  const forJoins = [rows.from, ...between(section.cuts.sort(ascending), rows.from, rows.to, SMALLEST), rows.to]

  const starts = [...lines.starts(), ...speeds.starts(section)]
  for (const { lane } of strips) {
    addStarts(starts, lane.widths.length ? lane.widths : lane.borders)
    for (const s of narrowsOf(lane, rows.to)) starts.push(s)
  }
  const stations = [rows.from, ...between(starts.sort(ascending), rows.from, rows.to, 1e-4), rows.to]
  if (stations.length === 2) return forJoins
  const describe = (from: number, to: number): string => {
    const s = (from + to) / 2
    return JSON.stringify(
      strips.map((strip) => hasWidth(strip, from, to) && [speeds.describe(strip, s), lines.describe(strip, s)]),
    )
  }
  const described = stations.slice(1).map((to, i) => describe(stations[i]!, to))
  // Lanelet2 cannot tell left from right where a lanelet has no width, so that may be only at its ends.
  const isPinched = (strip: Strip, s: number, i: number): boolean =>
    widthAt(strip, s) < SMALLEST / 10 && hasWidth(strip, stations[i]!, s) && hasWidth(strip, s, stations[i + 2]!)
  const changes = stations
    .slice(1, -1)
    .filter((s, i) => described[i] !== described[i + 1] || strips.some((strip) => isPinched(strip, s, i)))
  return [
    rows.from,
    ...forJoins.slice(1).flatMap((to, i) => [...between(changes, forJoins[i]!, to, SHORTEST_CHANGE), to]),
  ]
}

/** Where a lane may lose its width between the starts of two records. */
function narrowsOf({ widths }: Lane, end: number): number[] {
  return widths.flatMap((record, i) => {
    const until = widths[i + 1]?.s ?? end
    const { min, minAt } = cubicRange(record, record.s, until)
    if (min > -SMALLEST) return min < SMALLEST ? minAt : []
    return Array.from({ length: PROBES }, (_, k) => record.s + ((until - record.s) * k) / PROBES)
  })
}

/** `ends` are those of stretches on which no record starts. */
function rowsBetween(rows: SectionRows, ends: number[]): Row[] {
  return ends.slice(1).flatMap((to, i) => [...rows.rows(ends[i]!, to)])
}
