// A smooth elevation through noisy heights. It is the fit of a curve in plan, with the heights flattened so far that its
// lines, arcs and spirals are polynomials in s.
import { constant, hermite, type Knot, type Piece } from '../pieces'
import type { Pose } from '../pose'
import { endPose } from '../reference-line'
import { fitCurve } from './fit-curve'

export interface Height {
  s: number
  z: number
}

/** The heights and slopes that the ends must have. */
export interface ProfileEnds {
  start?: number
  end?: number
  startSlope?: number
  endSlope?: number
}

const FLATTENING = 0.05
/** Metres. A crest that is rounded less than this grounds a car. */
const LEAST_RADIUS = 50

/** `heights` ascend in s. The profile starts at 0, and is good up to `length`. */
export function fitProfile(
  heights: readonly Height[],
  length: number,
  tolerance: number,
  ends: ProfileEnds = {},
): Piece[] {
  const gap = Math.min(length / 4, Math.max(1, 8 * tolerance))
  const means = meansOf(heights, gap)
  const [first, last] = [ends.start ?? carriedOn(means, 0), ends.end ?? carriedOn(means.toReversed(), length)]
  const all = [
    { s: 0, z: first },
    ...means.filter(({ s }) => s > gap / 4 && s < length - gap / 4),
    { s: length, z: last },
  ]
  if (all.every(({ z }) => z === first) && !ends.startSlope && !ends.endSlope) return [constant(0, first)]
  const heading = (slope?: number): number | undefined => slope && Math.atan(slope * FLATTENING)
  const { segments } = fitCurve(
    all.map(({ s, z }) => ({ x: s, y: z * FLATTENING })),
    {
      tolerance: tolerance * FLATTENING,
      minRadius: LEAST_RADIUS / FLATTENING,
      startHeading: heading(ends.startSlope),
      endHeading: heading(ends.endSlope),
      loose: [ends.start === undefined, ends.end === undefined],
    },
  )
  const knotOf = ({ x, y, hdg }: Pose): Knot => ({ s: x, value: y / FLATTENING, slope: Math.tan(hdg) / FLATTENING })
  const knots = [...segments, endPose(segments.at(-1)!)].map(knotOf)
  knots[0]!.s = 0
  return segments.map((_, i) => hermite(knots[i]!, knots[i + 1]!))
}

/** The mean of each run of heights that is `gap` long, so that noise makes no steep slopes between neighbours. */
function meansOf(heights: readonly Height[], gap: number): Height[] {
  const runs: Height[][] = []
  for (const height of heights) {
    if (height.s - (runs.at(-1)?.[0]!.s ?? -Infinity) < gap) runs.at(-1)!.push(height)
    else runs.push([height])
  }
  const mean = (run: Height[], key: keyof Height): number =>
    run[0]![key] + run.reduce((sum, each) => sum + each[key] - run[0]![key], 0) / run.length
  return runs.map((run) => ({ s: mean(run, 's'), z: mean(run, 'z') }))
}

/** The height at an end. The slope of the two nearest goes on for as far as they are apart, and then levels out. */
function carriedOn([near, next]: Height[], s: number): number {
  if (!near || !next || near.s === next.s) return near?.z ?? 0
  return near.z + (near.z - next.z) * Math.min(1, (s - near.s) / (near.s - next.s))
}
