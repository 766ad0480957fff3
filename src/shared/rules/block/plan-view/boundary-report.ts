import type { ActionCall, Fix, Point } from '../../../finding'
import { valueAt } from '../../../geometry/cubic'
import type { Geometry } from '../../../model/plan-view'
import type { SegmentBoundary } from '../plan'
import { fix, type Subject } from '../subject'

/** Segments count from 0, as in actions. */
export function segmentName(subject: Subject, { index }: Pick<Geometry, 'index'>): string {
  return `segment ${index} of ${subject.name}`
}

export function boundaryPoints({ road }: Subject, { from, to, after }: SegmentBoundary): Point[] {
  const z = valueAt(road!.elevation, after.s)
  return [from, to].map(({ x, y }) => [x, y, z])
}

/** Refitting leaves the rest of the road, and so its far end, in place. Chaining keeps every segment's shape. */
export function closingFixes({ road, plan }: Subject, { before, after, gap }: SegmentBoundary): Fix[] {
  if (plan!.shuffled) return []
  const { index, length } = before.length > after.length ? before : after
  const refit = fix(`Refit segment ${index} between its neighbours`, false, {
    action: 'refit-segment',
    road: road!.id,
    index,
  })
  const call: ActionCall = { action: 'chain-segments', road: road!.id, index: after.index }
  const chain = fix(`Move segment ${after.index} and those after it to follow on`, false, call)
  return gap < length || road!.links.end ? [refit, chain] : [chain, refit]
}
