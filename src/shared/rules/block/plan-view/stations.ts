// What the rules about s and length share.
import type { Fix, Severity } from '../../../finding'
import { fix, type Subject } from '../subject'

/** Metres. A vehicle's jump by less than this goes unnoticed. */
const HARMLESS = 0.1

export function gravityOf(miss: number): Severity {
  return Math.abs(miss) > HARMLESS ? 'error' : 'warning'
}

/** Whether a gap shows that a segment's own length is in doubt, and with it every sum. */
export function hasDoubtfulLength({ plan, tolerances }: Subject): boolean {
  return plan!.boundaries.some(
    ({ before, after, gap }) => gap > tolerances.gap && Math.abs(after.s - before.s - before.length) > tolerances.gap,
  )
}

export function recomputeFix({ road, plan, tolerances }: Subject, title: string): Fix[] {
  if (plan!.shuffled) return []
  // A lane section that the shorter road would lose hints at a missing segment instead.
  const strands = road!.sections.some(({ s }) => s > plan!.length + tolerances.length && s < road!.length)
  return [fix(title, plan!.closed && !strands, { action: 'recompute-stations', road: road!.id })]
}
