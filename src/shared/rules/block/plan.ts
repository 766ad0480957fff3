// One reading of a road's chain of segments, shared by the rules about it so that one cause gives one finding.
import { apart } from '../../geometry/polygon'
import { DEGREE, wrapAngle, type Pose } from '../../geometry/pose'
import { cubicCurveOf, endPose, segmentPose } from '../../geometry/reference-line'
import type { Geometry, Segment } from '../../model/plan-view'
import type { Road } from '../../model/road'
import { child, children } from '../../xml/node'
import type { Tolerances } from '../rule'

/** Metres. No road runs this far. */
export const LONGEST_ROAD = 1e6
/** Radians. A ramp in a car park winds a dozen times, not a hundred. */
const MOST_TURN = 200 * Math.PI

export interface SegmentBoundary {
  before: Geometry
  after: Geometry
  /** Where `before` ends and `after` starts. */
  from: Pose
  to: Pose
  gap: number
  kink: number
}

export function isAbsurd({ length, shape }: Segment): boolean {
  const { curvature = 0, curvStart = 0, curvEnd = 0 } = shape as Record<string, number | undefined> & typeof shape
  const turn = Math.max(Math.abs(curvature), Math.abs(curvStart), Math.abs(curvEnd)) * length
  return length > LONGEST_ROAD || turn > MOST_TURN
}

function startPose(segment: Segment): Pose {
  const { shape } = segment
  const atOrigin =
    shape.kind === 'paramPoly3' ? !shape.u[0] && !shape.v[0] && !shape.v[1] && shape.u[1] > 0 : shape.kind !== 'poly3'
  return atOrigin ? segment : segmentPose(segment, 0)
}

function boundariesOf(segments: Geometry[]): SegmentBoundary[] {
  const solid = segments.filter(({ length }) => length > 0)
  return solid.slice(1).map((after, i) => {
    const before = solid[i]!
    const [from, to] = [endPose(before), startPose(after)]
    return { before, after, from, to, gap: apart(from, to), kink: Math.abs(wrapAngle(to.hdg - from.hdg)) }
  })
}

export class Plan {
  /** In the order in which they follow each other. */
  readonly segments: Geometry[]
  /** Empty segments are passed over. */
  readonly boundaries: SegmentBoundary[]
  /** The file lists them in another order. */
  readonly shuffled: boolean = false
  /** Each segment starts where the one before it ends. */
  readonly closed: boolean
  readonly length: number
  /** Those whose heading fits only when it is read as degrees. */
  readonly inDegrees = new Set<Geometry>()

  static of(road: Road, tolerances: Tolerances): Plan | undefined {
    const { geometries, flaws } = road
    const planView = child(road.node, 'planView')
    const readable =
      planView &&
      geometries.length > 0 &&
      geometries.length === children(planView, 'geometry').length &&
      !flaws.some(({ node }) => node.start > planView.start && node.start < planView.end) &&
      geometries.every((each) => each.length >= 0 && !isAbsurd(each))
    return readable ? new Plan(geometries, tolerances) : undefined
  }

  private constructor(
    byS: Geometry[],
    private readonly tolerances: Tolerances,
  ) {
    const open = (boundaries: SegmentBoundary[]): number =>
      boundaries.filter(({ gap }) => !(gap <= tolerances.gap)).length
    const sorted = byS.every(({ index }, i) => index === i)
    this.segments = sorted ? byS : byS.toSorted((a, b) => a.index - b.index)
    this.boundaries = boundariesOf(this.segments)
    // Where s and the file's order disagree, the positions tell which of the two is wrong.
    if (!sorted && open(this.boundaries) && open(boundariesOf(byS)) <= open(this.boundaries)) {
      this.segments = byS
      this.boundaries = boundariesOf(byS)
      this.shuffled = true
    }
    this.closed = !open(this.boundaries)
    this.length = byS.reduce((sum, { length }) => sum + length, 0)
    this.findDegrees()
  }

  /** Whether a segment, were it so, would end where `next` starts. */
  reaches(segment: Segment, next: Pose): boolean {
    return apart(endPose(segment), next) <= this.tolerances.gap
  }

  /** The other `pRange`, where only that one gives a paramPoly3 its stated length. */
  meantRange({ shape, length }: Segment): 'normalized' | 'arcLength' | undefined {
    if (shape.kind !== 'paramPoly3') return undefined
    if (Math.abs(cubicCurveOf({ shape, length })!.length / length - 1) <= 0.1) return undefined
    const pRange = shape.pRange === 'normalized' ? 'arcLength' : 'normalized'
    return Math.abs(cubicCurveOf({ shape: { ...shape, pRange }, length })!.length / length - 1) < 0.01
      ? pRange
      : undefined
  }

  /** Whether another rule accounts for what is wrong at this boundary. */
  isExplained({ before, after, gap }: SegmentBoundary): boolean {
    if (this.inDegrees.has(before) || this.meantRange(before)) return true
    return this.inDegrees.has(after) && gap <= this.tolerances.gap
  }

  private findDegrees(): void {
    const { boundaries, segments, tolerances, inDegrees } = this
    const converted = (segment: Geometry): Segment => ({ ...segment, hdg: segment.hdg * DEGREE })
    for (const { before, to, gap } of boundaries)
      if (gap > tolerances.gap && Math.abs(before.hdg) >= 1 && this.reaches(converted(before), to))
        inDegrees.add(before)
    // No later segment bears witness to the last. It must go on from the one before, or be a round number of degrees.
    const last = boundaries.at(-1)
    if (!last) {
      const { hdg } = segments[0]!
      if (Math.abs(hdg) > 4 * Math.PI && Math.abs(hdg) <= 360 && Number.isInteger(hdg * 10)) inDegrees.add(segments[0]!)
    } else if (Math.abs(last.after.hdg) >= 1) {
      const { hdg } = inDegrees.has(last.before) ? endPose(converted(last.before)) : last.from
      const miss = (value: number): number => Math.abs(wrapAngle(value - hdg))
      if (miss(last.after.hdg) > tolerances.kink && miss(last.after.hdg * DEGREE) < DEGREE / 20)
        inDegrees.add(last.after)
    }
  }
}
