// Superelevation that follows a reference line's bends: full on arcs, none on straights, and linear through spirals.
import type { Segment } from '../model/plan-view'
import { peakCurvature } from './fit-poses'
import { NEAR_S, simplified, type Piece } from './pieces'
import { segmentPose } from './reference-line'

/** Metres over which banking runs up where a bend has no spiral. */
export const USUAL_RUNOFF = 30
/** Metres between the places at which a cubic curve is read. */
const CUBIC_STEP = 10
/** 1/m. A radius of over 100 km is a straight with rounding noise. */
const STRAIGHT = 1e-5

interface Ramp {
  s: number
  length: number
  from: number
  to: number
}

/**
 * `angle` raises the outside of each bend. Bends that are wider than `radius` get less, in proportion to their curvature.
 * A cubic curve has no arc, so without a radius only the road's tightest place gets it all there.
 */
export function bankingAlong(
  segments: readonly Segment[],
  angle: number,
  radius: number = Infinity,
  runoff: number = USUAL_RUNOFF,
): Piece[] {
  const bank = (curvature: number, full: number): number =>
    Math.abs(curvature) < STRAIGHT ? 0 : -Math.sign(curvature) * angle * Math.min(1, Math.abs(curvature) * full)
  const cubicRadius = Number.isFinite(radius) ? radius : 1 / peakCurvature(segments)
  const ramps: Ramp[] = []
  let s = 0
  for (const segment of segments) {
    const { length, shape } = segment
    const isCubic = shape.kind.endsWith('oly3')
    const steps = isCubic ? Math.ceil(length / CUBIC_STEP) : 1
    const cuts = Array.from({ length: steps + 1 }, (_, i) => (length * i) / steps)
    if (shape.kind === 'spiral' && shape.curvStart * shape.curvEnd < 0)
      cuts.splice(1, 0, (length * shape.curvStart) / (shape.curvStart - shape.curvEnd))
    const values = cuts.map((w) => bank(segmentPose(segment, w).curvature, isCubic ? cubicRadius : radius))
    for (const [i, end] of cuts.slice(1).entries())
      if (end - cuts[i]! > NEAR_S)
        ramps.push({ s: s + cuts[i]!, length: end - cuts[i]!, from: values[i]!, to: values[i + 1]! })
    s += length
  }
  return simplified(withoutSteps(ramps, runoff))
}

/** Where the banking would jump, it runs up on the side that has less, or on both where the bends are opposite. */
function withoutSteps(ramps: Ramp[], runoff: number): Piece[] {
  const knots = ramps.flatMap(({ s, length, from, to }, i) => {
    const reach = Math.min(runoff, length / 2)
    const at = (w: number): { s: number; value: number } => ({ s: s + w, value: from + ((to - from) * w) / length })
    const [first, last] = [met(ramps[i - 1]?.to ?? from, from), met(to, ramps[i + 1]?.from ?? to)]
    return [
      { s, value: first },
      ...(first === from ? [] : [at(reach)]),
      ...(last === to ? [] : [at(length - reach)]),
      { s: s + length, value: last },
    ]
  })
  return knots.flatMap(({ s, value }, i) => {
    const next = knots[i + 1]
    return next && next.s - s > NEAR_S ? [{ s, a: value, b: (next.value - value) / (next.s - s), c: 0, d: 0 }] : []
  })
}

const met = (a: number, b: number): number => (a * b < 0 ? 0 : Math.abs(a) > Math.abs(b) ? a : b)
