// A road's reference line in fewer segments, between the same two poses.
import { clamp } from '../../clamp'
import type { Segment } from '../../model/plan-view'
import type { Road } from '../../model/road'
import { inForce } from '../cubic'
import { lengthOf, peakCurvature } from '../fit-poses'
import { laneEdges } from '../lane-edges'
import { apart } from '../polygon'
import { wrapAngle } from '../pose'
import { endPose, segmentPose } from '../reference-line'
import { fitCurve } from './fit-curve'
import { isLogged, thinned, tolerancesOf } from './noise'

export interface SimplerLine {
  segments: Segment[]
  /** The new s of an old one. */
  station(s: number): number
}

/** Metres, for a tolerance that is not given. */
const [LEAST_TOLERANCE, MOST_TOLERANCE] = [0.05, 0.25]
/** The share of the tolerance by which the chords between samples may cut across a curved segment. */
const SAMPLING = 0.1
const MOST_SAMPLES = 2000
/** Radians. */
const KINK = 1e-3
/** Metres of road, at the least, over which s is stretched evenly, so that short records keep their slopes. */
const EVEN_STRETCH = 2

/** Undefined if the line has no kink and would have no fewer segments, or if no curve for its lanes lies within the tolerance. */
export function simplerLine(road: Road, given?: number): SimplerLine | undefined {
  const { geometries } = road
  const joints = thinned(geometries)
  const tolerance = given ?? clamp(isLogged(joints) ? tolerancesOf(joints).plan : 0, LEAST_TOLERANCE, MOST_TOLERANCE)
  const solid = geometries.filter(({ length }) => length > 0)
  if (!solid.length) return undefined
  // The fit would bridge a gap, and so move the segment before it by as much.
  if (solid.some((each, i) => i && apart(endPose(solid[i - 1]!), segmentPose(each, 0)) > tolerance)) return undefined
  const [start, end] = [segmentPose(solid[0]!, 0), endPose(solid.at(-1)!)]
  const samples = solid.flatMap((segment) => {
    const count = clamp(
      Math.ceil(segment.length * Math.sqrt(peakCurvature([segment]) / (8 * SAMPLING * tolerance))),
      1,
      MOST_SAMPLES,
    )
    return Array.from({ length: count }, (_, i) => {
      const w = (segment.length * i) / count
      return { ...segmentPose(segment, w), s: segment.s + w }
    })
  })
  samples.push({ ...end, s: road.length })
  if (thinned(samples).length < 2) return undefined

  const minRadius = Math.min(1.05 * widestSide(road), 1 / peakCurvature(solid))
  const allowed = (1 - SAMPLING) * tolerance
  const fitted = fitCurve(samples, { tolerance: allowed, minRadius, startHeading: start.hdg, endHeading: end.hdg })
  const { segments, stations, deviation } = fitted
  const hasKink = solid.some(
    (each, i) => i && Math.abs(wrapAngle(segmentPose(each, 0).hdg - endPose(solid[i - 1]!).hdg)) > KINK,
  )
  if (deviation > allowed || (segments.length >= geometries.length && !hasKink)) return undefined

  const length = lengthOf(segments)
  const knots = [{ s: 0, to: 0 }]
  samples.forEach(({ s }, i) => {
    const [last, to] = [knots.at(-1)!, stations[i]!]
    if (Math.min(s - last.s, to - last.to, road.length - s, length - to) > EVEN_STRETCH) knots.push({ s, to })
  })
  const stretches = knots.map((knot, i) => {
    const next = knots[i + 1] ?? { s: road.length, to: length }
    return { ...knot, scale: (next.to - knot.to) / (next.s - knot.s) }
  })
  return {
    segments,
    station(s) {
      const { s: from, to, scale } = inForce(stretches, s)!
      return s >= road.length ? length + s - road.length : to + (s - from) * scale
    },
  }
}

/** Metres from the reference line to the furthest lane edge, at the ends of the sections. */
function widestSide(road: Road): number {
  const edges = road.sections.flatMap((section) => [section.s, section.end].flatMap((s) => laneEdges(road, section, s)))
  return edges.reduce((most, { outer }) => Math.max(most, Math.abs(outer)), 0)
}
