// Bends a reference line as it is, so that its ends reach new poses and the rest moves no more than it must.
import type { Coefficients, Segment } from '../model/plan-view'
import { cutSegment } from './cut-segment'
import { fitCubic, fitPoses, lengthOf, SHORTEST_SEGMENT } from './fit-poses'
import { toLocal, type CurvePose, type Pose } from './pose'
import { endPose, segmentPose } from './reference-line'

/** A pose, and by what factor the line is drawn out there. */
interface Knot extends Pose {
  stretch: number
}

/** Radians and metres. One clothoid follows no more than this much of a turn, or of a poly3. */
const [WIDEST_TURN, LONGEST_POLY3] = [Math.PI / 2, 10]
const PROBES = 24

/** Each segment keeps its ends' place in the line, so kinks and gaps between segments stay as they are. */
export function warp(segments: Segment[], from: Pose, to: Pose): Segment[] {
  const total = lengthOf(segments)
  const [start, end] = [segmentPose(segments[0]!, 0), endPose(segments.at(-1)!)]
  // The displacement along one axis, and its slope: Hermite's cubic between those of the two ends.
  const displaced = (axis: 'x' | 'y', u: number): [number, number] => {
    const part = axis === 'x' ? Math.cos : Math.sin
    const [p, q] = [from[axis] - start[axis], to[axis] - end[axis]]
    const [m, n] = [total * (part(from.hdg) - part(start.hdg)), total * (part(to.hdg) - part(end.hdg))]
    const [c, d] = [3 * (q - p) - 2 * m - n, 2 * (p - q) + m + n]
    return [p + u * (m + u * (c + u * d)), (m + u * (2 * c + 3 * u * d)) / total]
  }
  const moved = (pose: Pose, s: number): Knot => {
    const [[dx, slopeX], [dy, slopeY]] = [displaced('x', s / total), displaced('y', s / total)]
    const [x, y] = [Math.cos(pose.hdg) + slopeX, Math.sin(pose.hdg) + slopeY]
    return { x: pose.x + dx, y: pose.y + dy, hdg: Math.atan2(y, x), stretch: Math.hypot(x, y) }
  }

  let s = 0
  return segments.flatMap((segment) => {
    const { shape, length } = segment
    const first = s
    const at = (w: number): Knot => moved(segmentPose(segment, w), first + w)
    s += length
    if (length < 2 * SHORTEST_SEGMENT) {
      const { x, y, hdg, stretch } = at(0)
      return length > 0 ? [{ x, y, hdg, length: length * stretch, shape: { kind: 'line' } } as const] : []
    }
    if (shape.kind === 'paramPoly3') return [warpedCubic(segment, at(0), at(length))]
    const sharpest = Math.max(...[0, length].map((w) => Math.abs(segmentPose(segment, w).curvature)))
    const parts = Math.max(
      1,
      Math.ceil(shape.kind === 'poly3' ? length / LONGEST_POLY3 : (sharpest * length) / WIDEST_TURN - 0.1),
    )
    return Array.from({ length: parts }, (_, i) =>
      fitPoses(at((length * i) / parts), at((length * (i + 1)) / parts)),
    ).flat()
  })
}

/** The same cubic between other ends: its tangents keep their lengths, as far as the line is not drawn out. */
function warpedCubic(segment: Segment, from: Knot, to: Knot): Segment {
  const { u, v, pRange } = segment.shape as Extract<Segment['shape'], { kind: 'paramPoly3' }>
  const range = pRange === 'arcLength' ? segment.length : 1
  const slope = ([, b, c, d]: Coefficients, p: number): number => range * (b + p * (2 * c + 3 * p * d))
  const [pull, push] = [
    from.stretch * Math.hypot(slope(u, 0), slope(v, 0)),
    to.stretch * Math.hypot(slope(u, range), slope(v, range)),
  ]
  if (Math.min(pull, push) < segment.length / 100) return fitCubic(from, to)
  return fitCubic(from, to, pull, push)
}

/** The line before and after a distance along it. No sliver is cut off a segment. */
export function partedAt(segments: Segment[], distance: number, revision: number): [Segment[], Segment[]] {
  let [index, w] = [0, distance]
  for (; index < segments.length && w >= segments[index]!.length; index++) w -= segments[index]!.length
  const segment = segments[index]
  const sliver = Math.min(1, distance / 2, (lengthOf(segments) - distance) / 2)
  if (!segment || w <= sliver) return [segments.slice(0, index), segments.slice(index)]
  if (segment.length - w <= sliver) return [segments.slice(0, index + 1), segments.slice(index + 1)]
  return [
    [...segments.slice(0, index), cutSegment(segment, 0, w, revision)],
    [cutSegment(segment, w, segment.length, revision), ...segments.slice(index + 1)],
  ]
}

/** The pose at a distance along a line. */
export function poseAlong(segments: Segment[], distance: number): CurvePose {
  let [index, w] = [0, distance]
  for (; index < segments.length - 1 && w > segments[index]!.length; index++) w -= segments[index]!.length
  return segmentPose(segments[index]!, Math.max(0, Math.min(w, segments[index]!.length)))
}

/** How far one line lies beside another, at most. */
export function deviation(line: Segment[], from: Segment[]): number {
  const [length, other] = [lengthOf(line), lengthOf(from)]
  let worst = 0
  for (let i = 0; i <= PROBES; i++) {
    const pose = poseAlong(line, (length * i) / PROBES)
    let [s, local] = [(other * i) / PROBES, pose as Pose]
    for (let n = 0; n < 4; n++) s += (local = toLocal(poseAlong(from, s), pose)).x
    worst = Math.max(worst, Math.abs(local.y))
  }
  return worst
}

/** The least and the greatest curvature of a line. Left is positive. */
export function curvatureRange(segments: Segment[]): [number, number] {
  const all = segments.flatMap((segment) => {
    const probes = segment.shape.kind.endsWith('oly3') ? PROBES : 1
    return Array.from({ length: probes + 1 }, (_, i) => segmentPose(segment, (segment.length * i) / probes).curvature)
  })
  return [all.reduce((a, b) => Math.min(a, b), 0), all.reduce((a, b) => Math.max(a, b), 0)]
}
