// A line that meets no other, as one road. A closed one becomes two, since few readers follow a road that leads into itself.
import type { Edit } from '../../actions/edit'
import { linkRoads } from '../../actions/link/link-roads'
import type { CrossSection } from '../../actions/records/cross-section'
import { layRoad } from '../../actions/records/new-road'
import { cutSegment } from '../../geometry/cut-segment'
import { lengthOf } from '../../geometry/fit-poses'
import { fitCurve, TRACK_RADIUS, type FittedCurve } from '../../geometry/fit/fit-curve'
import { fitProfile, type Height, type ProfileEnds } from '../../geometry/fit/fit-profile'
import type { TrackPoint } from '../../geometry/fit/noise'
import { between, knotAt, type Piece } from '../../geometry/pieces'
import { apart } from '../../geometry/polygon'
import { segmentPose } from '../../geometry/reference-line'
import type { Segment } from '../../model/plan-view'
import { metres } from '../../rules/words'
import type { BuildContext } from '../importer'
import type { Track } from './track'

/** The points on each side of a circuit's start that its pose there is found from. */
const AROUND_START = 40

export function layLoneRoad(edit: Edit, track: Track, section: CrossSection, context: BuildContext): void {
  const { name, points, tolerances } = track
  const isClosed = points[0] === points.at(-1)
  const fitted = isClosed ? fitCircuit(track) : { ...fitOpen(track), ends: {} }
  const { segments, stations, deviation, furthest } = fitted
  const length = lengthOf(segments)
  const elevation = fitProfile(heightsOf(points, stations), length, tolerances.height, fitted.ends)
  const lay = (part: Segment[], heights: Piece[]): string =>
    layRoad(edit, { name, rule: context.rule, section, segments: part, elevation: heights })
  if (deviation > tolerances.plan + 1) {
    const message = `The line turns more tightly than a road can. The road passes it by ${metres(deviation)}.`
    const nearest = points.reduce((best, point) => (apart(point, furthest) < apart(best, furthest) ? point : best))
    context.note({ message, at: nearest })
  }
  if (!isClosed) return void lay(segments, elevation)

  const [first, second] = halves(segments, edit.revision)
  const cut = lengthOf(first)
  const later = between(elevation, cut, length).map((piece) => ({ ...piece, s: piece.s - cut }))
  const [a, b] = [lay(first, between(elevation, 0, cut)), lay(second, later)]
  linkRoads.run(edit, { from: { road: a, end: 'end' }, to: { road: b, end: 'start' } })
  linkRoads.run(edit, { from: { road: b, end: 'end' }, to: { road: a, end: 'start' } })
}

function fitOpen({ points, tolerances }: Track): FittedCurve {
  return fitCurve(points, { tolerance: tolerances.plan, minRadius: TRACK_RADIUS, loose: [true, true] })
}

const heightsOf = (points: TrackPoint[], stations: number[]): Height[] =>
  points.flatMap(({ z }, i) => (z === undefined ? [] : { s: stations[i]!, z })).sort((a, b) => a.s - b.s)

/** A short fit across the start gives the pose, the height and the slope that both ends must have. */
function fitCircuit(track: Track): FittedCurve & { ends: ProfileEnds } {
  const { points, tolerances } = track
  const count = Math.min(AROUND_START, points.length >> 1)
  const around = [...points.slice(-count - 1, -1), ...points.slice(0, count + 1)]
  const { segments, stations } = fitOpen({ points: around, tolerances })
  const s = stations[count]!
  const [index, along] = placeOf(segments, s)
  const start = segmentPose(segments[index]!, along)
  const { value, slope } = knotAt(fitProfile(heightsOf(around, stations), lengthOf(segments), tolerances.height), s)
  const ring = points.map((point, i) => (i % (points.length - 1) ? point : start))
  const options = {
    tolerance: tolerances.plan,
    minRadius: TRACK_RADIUS,
    startHeading: start.hdg,
    endHeading: start.hdg,
  }
  return { ...fitCurve(ring, options), ends: { start: value, end: value, startSlope: slope, endSlope: slope } }
}

/** The index of the segment at s, and the way into it. */
function placeOf(segments: Segment[], s: number): [index: number, along: number] {
  let [index, along] = [0, s]
  while (index < segments.length - 1 && along > segments[index]!.length) along -= segments[index++]!.length
  return [index, along]
}

/** Cut in the middle of the segment that lies half way. */
function halves(segments: Segment[], revision: number): [Segment[], Segment[]] {
  const [index] = placeOf(segments, lengthOf(segments) / 2)
  const middle = segments[index]!
  const part = (from: number, to: number): Segment =>
    cutSegment(middle, from * middle.length, to * middle.length, revision)
  return [
    [...segments.slice(0, index), part(0, 0.5)],
    [part(0.5, 1), ...segments.slice(index + 1)],
  ]
}
