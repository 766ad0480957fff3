// Any reference line, read as straights, bends and free curves. This is where its handles come from.
import type { Geometry, Segment } from '../model/plan-view'
import { lengthOf, tangentLengths } from './fit-poses'
import { ahead, type Corner } from './polygon'
import { wrapAngle, type Pose } from './pose'
import { endPose, segmentPose } from './reference-line'

export interface PlanPiece {
  kind: 'straight' | 'bend' | 'free'
  segments: Geometry[]
  from: Pose
  to: Pose
  /** Of a bend: where its tangents cross. */
  corner?: Required<Omit<Corner, 'exact'>>
}

/** Radians. Lines that meet at more than this are part of a polyline. */
const KINK = 1e-4
const WIDEST_BEND = 2.9
/** Metres. Shorter free curves share their handles, or a surveyed road would have thousands. */
const SHORTEST_FREE_PIECE = 8
/** 1/m. */
const SAME_CURVATURE = 1e-7

const same = (a: number, b: number): boolean => Math.abs(a - b) < SAME_CURVATURE
const isLine = (segment: Segment | undefined): boolean =>
  segment?.shape.kind === 'line' || (segment?.shape.kind === 'arc' && !segment.shape.curvature)

function pieceOf(kind: PlanPiece['kind'], segments: Geometry[]): PlanPiece {
  return { kind, segments, from: segmentPose(segments[0]!, 0), to: endPose(segments.at(-1)!) }
}

/** Spiral, arc and spiral from the segment at `first` on. Any of them may be missing. */
function bendAt(all: Geometry[], first: number): PlanPiece | undefined {
  let [next, curvature] = [first, NaN]
  const turns = [0, 0, 0]
  for (const part of [0, 1, 2]) {
    for (; all[next]; next++) {
      const { shape, length } = all[next]!
      const [start, end] =
        shape.kind === 'arc'
          ? [shape.curvature, shape.curvature]
          : shape.kind === 'spiral'
            ? [shape.curvStart, shape.curvEnd]
            : [0, 0]
      const peak = part ? start : end
      const fits = [!turns[0] && same(start, 0), start === end, !turns[2] && same(end, 0)][part]
      if (!fits || !peak || !(Number.isNaN(curvature) || same(peak, curvature))) break
      curvature = peak
      turns[part]! += (Math.abs(peak) * length) / (part === 1 ? 1 : 2)
    }
  }
  const turn = turns[0]! + turns[1]! + turns[2]!
  if (!(turn > 0 && turn < WIDEST_BEND)) return undefined
  const bend = pieceOf('bend', all.slice(first, next))
  const reach = tangentLengths(bend.from, bend.to)
  if (!reach) return undefined
  const { x, y } = ahead(bend.from, reach[0])
  return { ...bend, corner: { x, y, radius: 1 / Math.abs(curvature), spirals: [turns[0]! / turn, turns[2]! / turn] } }
}

export function planPieces(geometries: Geometry[]): PlanPiece[] {
  const kinked = (i: number): boolean =>
    !!geometries[i - 1] &&
    !!geometries[i] &&
    Math.abs(wrapAngle(endPose(geometries[i - 1]!).hdg - segmentPose(geometries[i], 0).hdg)) > KINK
  const pieces: PlanPiece[] = []
  for (let i = 0; i < geometries.length;) {
    const segment = geometries[i]!
    let next = isLine(segment) ? pieceOf('straight', [segment]) : bendAt(geometries, i)
    if (!next || kinked(i) || kinked(i + next.segments.length)) next = pieceOf('free', [segment])
    i += next.segments.length
    const last = pieces.at(-1)
    const joins =
      next.kind === 'free' ? last && lengthOf(last.segments) < SHORTEST_FREE_PIECE : next.kind === 'straight'
    if (last?.kind === next.kind && joins) {
      last.segments.push(...next.segments)
      last.to = next.to
    } else pieces.push(next)
  }
  return pieces
}
