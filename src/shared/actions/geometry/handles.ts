import { lengthOf } from '../../geometry/fit-poses'
import { planPieces, type PlanPiece } from '../../geometry/plan-pieces'
import type { Vertex } from '../../geometry/polygon'
import type { Pose } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import type { End } from '../../model/end'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { counted } from '../../rules/words'
import { index } from '../action'
import { road } from '../parameters'

export const pointRef = {
  road,
  index: index.describe("Which of the road's corners and knots, counted along s from 0."),
}

/** A corner is where a bend's tangents cross. A knot lies on the road, at an end of a free curve. */
export type PointHandle = Vertex & { s: number } & (
    { kind: 'corner'; radius: number; turn: 'left' | 'right'; middle: Pose } | { kind: 'knot'; hdg: number }
  )

export interface Handles {
  /** Headings point along s. */
  ends: Record<End, Pose>
  /** In order of s. Actions name them by their place here. */
  points: PointHandle[]
}

/** For each point, the span that is its bend or that starts at it. */
function placesOf(spans: PlanPiece[]): { kind: PointHandle['kind']; at: number }[] {
  return spans.flatMap(({ kind }, at) => [
    ...(at && [kind, spans[at - 1]!.kind].includes('free') ? [{ kind: 'knot', at } as const] : []),
    ...(kind === 'bend' ? [{ kind: 'corner', at } as const] : []),
  ])
}

/** Undefined for a road that has no reference line. */
export function handlesOf(road: Road): Handles | undefined {
  const spans = planPieces(road.geometries)
  if (!spans.length) return undefined
  const pose = ({ x, y, hdg }: Pose): Pose => ({ x, y, hdg })
  const points = placesOf(spans).map(({ kind, at }): PointHandle => {
    const { segments, from, corner } = spans[at]!
    if (kind === 'knot') return { kind, s: segments[0]!.s, ...pose(from) }
    const s = segments[0]!.s + lengthOf(segments) / 2
    const middle = referencePose(road, s)
    const { x, y, radius } = corner!
    return { kind, s, x, y, radius, turn: middle.curvature > 0 ? 'left' : 'right', middle: pose(middle) }
  })
  return { ends: { start: pose(spans[0]!.from), end: pose(spans.at(-1)!.to) }, points }
}

export function findPoint(road: Road, spans: PlanPiece[], index: number): { kind: PointHandle['kind']; at: number } {
  const places = placesOf(spans)
  if (!places[index])
    throw new Refusal(`Road ${road.id} has ${counted(places.length, 'point')}, so there is no index ${index}.`)
  return places[index]
}
