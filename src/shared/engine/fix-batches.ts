// One rule may find thousands of faults in one road. Checking and rewriting the road for each would take quadratic time.
import type { ActionCall, Finding, Fix } from '../finding'

/** Fixes of one rule that need no check in between. */
export interface Batch {
  rule: string
  /** Of the blocks that they were worked out from. */
  keys: number[]
  /** They leave every element where another such fix expects it. Without this, there is one fix. */
  inPlace: boolean
  fixes: Fix[]
}

/** Fewer stay actions of their own, which a replay on another map can skip or re-aim one by one. */
const MANY = 20

/** For each action that has one: its form for many changes, and the parameter that names the block. */
const PLURALS: Record<string, [action: string, block: string] | undefined> = {
  'set-attributes': ['set-many-attributes', 'in'],
  'state-lane-link': ['state-lane-links', 'road'],
}

/** In the order of their first fixes. */
export function batchesOf(fixes: [Finding, Fix][]): Batch[] {
  const batches = new Map<unknown, Batch>()
  for (const [{ rule, place, related = place }, fix] of fixes) {
    const keys = [place.key, related.key]
    // Lane links within one road are named by section and lane, which such a change leaves as they are.
    const inPlace =
      fix.actions.every(({ action }) => action === 'set-attributes') ||
      (place.key === related.key && fix.actions.every(({ action }) => action === 'state-lane-link'))
    const label = inPlace ? `${rule} ${keys}` : fix
    const batch = batches.get(label)
    if (batch) batch.fixes.push(fix)
    else batches.set(label, { rule, keys, inPlace, fixes: [fix] })
  }
  return [...batches.values()]
}

/** One action that does all of a large batch, if there is one. */
export function mergedAction({ fixes }: Batch): ActionCall | undefined {
  const calls = fixes.flatMap(({ actions }) => actions)
  const [action, block] = (fixes.length >= MANY && PLURALS[calls[0]!.action]) || []
  if (!action || !block) return undefined
  if (new Set(calls.map((call) => JSON.stringify([call.action, call[block]]))).size > 1) return undefined
  const changes = calls.map(({ action: _action, [block]: _block, ...change }) => change)
  return { action, [block]: calls[0]![block], changes }
}
