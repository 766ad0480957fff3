// Streets that are all but in line get arcs with their centres hundreds of kilometres away, which CARLA places badly.
import type { Segment } from '../../model/plan-view'
import { COARSE_FLOAT } from '../../rules/block/hazards/far-from-origin'

/** Radians by which a chord may differ from the ends of its arc. It moves the edge of a road by under a millimetre. */
const UNSEEN_KINK = 4.5e-5

export function withoutFaintArcs(segments: Segment[]): Segment[] {
  return segments.map((segment) => {
    const { shape, length, hdg } = segment
    if (shape.kind !== 'arc' || Math.abs(shape.curvature) * COARSE_FLOAT > 1) return segment
    const kink = (shape.curvature * length) / 2
    return Math.abs(kink) < UNSEEN_KINK ? { ...segment, hdg: hdg + kink, shape: { kind: 'line' } } : segment
  })
}
