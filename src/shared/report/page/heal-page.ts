import type { MapDocument } from '../../document/document'
import type { Pool } from '../../engine/pool'
import { isError } from '../../finding'
import { DEFAULT_WITHIN, type Leftover, type Move, type Repair } from '../../heal/healing'
import { counted, metres } from '../../rules/words'
import { countsOf, locate } from '../checked-file'
import type { HealedFile, HealTerms } from '../data'
import { drawingsOf } from './drawing'
import { pointsOrMiddle, type Entry } from './entry'
import { coordinates, details, findingEntry } from './finding-entry'
import { MapSections } from './map-section'
import { markup, type Markup } from './markup'
import { counts, fileName, mapFacts, page, ruleTable } from './page'

/** Of one repair. */
const MOST_MOVES = 6

export async function healPage({ path, doc, healing }: HealedFile, pool: Pool, terms: HealTerms): Promise<string> {
  const { within = DEFAULT_WITHIN, check = {} } = terms
  const { repairs, left, initial, findings } = healing
  const entries = [
    ...left.map((each) => leftEntry(healing.doc, each)),
    ...repairs.map((each) => repairEntry(doc, each)),
  ]
  const sections = new MapSections(entries)
  const [before, after] = await drawingsOf([doc, healing.doc], pool)
  const [first, last] = [countsOf(initial), countsOf(findings)]
  const moves = repairs.flatMap((repair) => repair.moves)
  const title = `Repairs to ${fileName(path)}`
  const byRule = ruleTable([
    { heading: 'Errors before', findings: initial.filter(isError) },
    { heading: 'Errors left', findings: findings.filter(isError) },
  ])
  const summary = [
    byRule,
    entries.length > 0 &&
      markup`<h2>Place by place</h2>
<p class="details">"Before" is the map as it came, and "After" has all the repairs in it.</p>`,
  ]
  const body = markup`<h1>${title}</h1>${mapFacts(doc)}
    ${counts([
      [first.error, first.error === 1 ? 'error before' : 'errors before'],
      [repairs.length, repairs.length === 1 ? 'repair' : 'repairs', 'repair'],
      [last.error, last.error === 1 ? 'error left' : 'errors left', 'error'],
    ])}
    <p>${movesText(moves, within)} There were ${counted(first.warning, 'warning')} before the repairs, and ${last.warning} after them.${left.length > 0 && ' Line numbers are those of the repaired map.'}</p>
    ${sections.section('map', entries, { before: before!, after: after! }, summary)}${sections.definitions.markup}`
  return page(title, body, check)
}

function movesText(moves: Move[], within: number): string {
  const furthest = (connecting: boolean): number =>
    moves.reduce((most, move) => (move.connecting === connecting ? Math.max(most, move.metres) : most), 0)
  const [outside, inside] = [furthest(false), furthest(true)]
  const allowed = `where ${metres(within)} is allowed`
  if (!outside && !inside) return 'No road moves.'
  return [
    outside
      ? `A repair moves a road outside junctions by at most ${metres(outside)}, ${allowed}.`
      : 'No road outside junctions moves.',
    ...(inside ? [`Connecting roads move by at most ${metres(inside)}.`] : []),
  ].join(' ')
}

function leftEntry(healed: MapDocument, { finding, site, reason }: Leftover): Entry {
  return { ...findingEntry(healed, locate(healed, finding), markup`<p><b>Not repaired:</b> ${reason}</p>`), site }
}

function repairEntry(doc: MapDocument, repair: Repair): Entry {
  const { site, title, reason, safe, rules } = repair
  const moves = repair.moves.toSorted((a, b) => b.metres - a.metres)
  const moved = moves.map(({ road }) => road)
  const roads = [...new Set([...moved, ...repair.roads])]
  const points = pointsOrMiddle(doc, repair.points, roads, site)
  const named = moves
    .slice(0, MOST_MOVES)
    .map((move) => `${move.connecting ? 'connecting ' : ''}road ${move.road} by ${metres(move.metres)}`)
  if (moves.length > MOST_MOVES) named.push(`and ${moves.length - MOST_MOVES} more by less`)
  const text = (): Markup => markup`<h4><span class="kind">Repair</span> ${title}</h4>
    <p><b>Why:</b> ${reason}</p>
    <p><b>Moves:</b> ${named.join(', ') || 'nothing'}.</p>
    ${details([safe && 'the file allows no other reading', coordinates(repair.points), rules.join(', ')])}`
  const spot = points.length ? { points, isSpan: false, size: moves[0]?.metres, roads, moved } : undefined
  return { kind: 'repair', rule: rules[0], site, metres: moves[0]?.metres ?? 0, spot, text }
}
