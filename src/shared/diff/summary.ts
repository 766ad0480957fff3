import { counted, metres } from '../rules/words'
import type { Change, ChangeKind } from './change'

const KINDS: ChangeKind[] = ['removed', 'moved', 'added', 'changed']

/** One line of any number of changes: "removed 1 signal; moved 3 roads by up to 0.25 m". Empty for none. */
export function summaryOf(changes: readonly Change[]): string {
  return KINDS.flatMap((kind) => {
    const own = changes.filter((change) => change.kind === kind)
    const far = kind === 'moved' ? ` by up to ${metres(furthestOf(own))}` : ''
    return own.length ? `${kind} ${countsOf(own)}${far}` : []
  }).join('; ')
}

/** Such as "2 roads, 1 signal". */
export function countsOf(changes: readonly Change[]): string {
  const counts = new Map<string, number>()
  // A road may have several changes, as when it has another id and a note of the old one.
  const subjects = new Map(changes.map((change) => [change.element === 'road' ? change.id : change, change]))
  for (const { element } of subjects.values()) counts.set(element, (counts.get(element) ?? 0) + 1)
  return Array.from(counts, ([element, count]) =>
    element === 'header' ? 'the header' : counted(count, element === 'other' ? 'other element' : element),
  ).join(', ')
}

export function furthestOf(changes: readonly Change[]): number {
  return changes.reduce((most, change) => Math.max(most, change.metres ?? 0), 0)
}

/** What was removed comes first, and then what moved furthest. */
export function gravestFirst(changes: readonly Change[]): Change[] {
  return changes.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || (b.metres ?? 0) - (a.metres ?? 0))
}
