import type { Healing, Leftover, Repair } from '../../../shared/heal/healing'
import { siteName } from '../../../shared/heal/site'
import { groupedBy } from '../../../shared/lists'
import { capitalised } from '../../../shared/rules/words'
import { measured } from '../../ui/format'

/** A heading, a repair under it, or an error that the plan leaves. `id` outlives a new plan. */
export type PlanRow = { id: string } & (
  | { kind: 'site'; title: string; repairs: Repair[] }
  | { kind: 'repair'; repairs: [Repair] }
  | { kind: 'left'; count: number }
  | { kind: 'leftover'; leftover: Leftover }
)

const byName = new Intl.Collator('en', { numeric: true }).compare

/**
 * The repairs by site, and then what is left. Their order does not depend on which are ticked, so that no row moves from
 * under the pointer.
 */
export function rowsOf({ repairs, left }: Healing, declined: ReadonlyMap<string, Repair>): PlanRow[] {
  const all = [...repairs.filter(({ id }) => !declined.has(id)), ...declined.values()]
  all.sort((a, b) => byName(a.id, b.id))
  const sites = groupedBy(all, ({ site }) => capitalised(siteName(site)))
  const rows = [...sites]
    .sort(([a], [b]) => byName(a, b))
    .flatMap(([title, members]): PlanRow[] => [
      { kind: 'site', id: title, title, repairs: members },
      ...members.map((repair): PlanRow => ({ kind: 'repair', id: repair.id, repairs: [repair] })),
    ])
  if (left.length) rows.push({ kind: 'left', id: 'left', count: left.length })
  return [...rows, ...left.map((leftover, i): PlanRow => ({ kind: 'leftover', id: `left ${i}`, leftover }))]
}

/** Such as "road 12 by 0.31 m, and 2 more". Empty where nothing moves. */
export function movesOf(repairs: readonly Repair[]): string {
  const moves = repairs.flatMap((repair) => repair.moves).sort((a, b) => b.metres - a.metres)
  const more = new Set(moves.map(({ road }) => road)).size - 1
  return moves[0] ? `road ${moves[0].road} by ${measured(moves[0].metres)}${more ? `, and ${more} more` : ''}` : ''
}

/** Why a repair is made, or why an error is left. Empty for a heading. */
export function reasonOf(row: PlanRow): string {
  if (row.kind === 'leftover') return `${row.leftover.finding.message} ${row.leftover.reason}`
  return row.kind === 'repair' ? row.repairs[0].reason : ''
}
