// Entries, grouped by the junction or road that they are at.
import { siteName } from '../../heal/site'
import { pushTo } from '../../lists'
import { capitalised, counted } from '../../rules/words'
import { byUrgency, KINDS, type Entry, type Kind } from './entry'

export interface Place {
  /** From 1, the most pressing place first. */
  number: number
  /** The id of its section. It holds none of the map's text. */
  anchor: string
  name: string
  /** Such as "2 errors, 1 warning", of all its entries. */
  tally: string
  /** Those that are listed, the most pressing first. Never empty. */
  entries: Entry[]
  unlisted: number
}

export const NOUNS: Record<Kind, string> = { error: 'error', repair: 'repair', warning: 'warning', info: 'note' }

/** The places that have a listed entry. `prefix` keeps the anchors of several maps apart. */
export function placesOf(entries: readonly Entry[], listed: ReadonlySet<Entry>, prefix: string): Place[] {
  const groups = new Map<string, Entry[]>()
  for (const entry of entries.toSorted(byUrgency)) pushTo(groups, siteName(entry.site), entry)
  return Array.from(groups, ([name, all]) => ({
    name,
    all,
    own: all.filter((entry) => listed.has(entry)),
    counts: KINDS.map((kind) => all.filter((entry) => entry.kind === kind).length),
  }))
    .filter(({ own }) => own.length)
    .sort((a, b) => b.counts.map((count, i) => count - a.counts[i]!).find(Boolean) ?? 0)
    .map(({ name, all, own, counts }, i) => ({
      number: i + 1,
      anchor: `${prefix}-place-${i + 1}`,
      name: capitalised(name),
      tally: KINDS.flatMap((kind, k) => (counts[k] ? counted(counts[k], NOUNS[kind]) : [])).join(', '),
      entries: own,
      unlisted: all.length - own.length,
    }))
}
