import type { Pool } from '../../engine/pool'
import type { Severity } from '../../finding'
import type { CheckOptions } from '../../rules/rule'
import { capitalised, counted } from '../../rules/words'
import { countsOf, type CheckedFile } from '../checked-file'
import { Drawing, drawingsOf } from './drawing'
import { findingEntry } from './finding-entry'
import { MapSections } from './map-section'
import { markup, type Content, type Markup } from './markup'
import { counts, fileName, mapFacts, page, ruleTable, table, tableRow } from './page'
import { NOUNS } from './places'

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info']
const HEADINGS = SEVERITIES.map((severity) => `${capitalised(NOUNS[severity])}s`)
/** For each map, of the accepted findings and of the stale ones. */
const MOST_NAMED = 100

export async function checkPage(files: readonly CheckedFile[], pool: Pool, check: CheckOptions): Promise<string> {
  const entries = files.map(({ doc, findings }) => findings.map((finding) => findingEntry(doc, finding)))
  const sections = new MapSections(entries.flat())
  const only = files.length === 1 ? files[0] : undefined
  const byRule = ruleTable(
    SEVERITIES.map((severity, i) => ({
      heading: HEADINGS[i]!,
      findings: files.flatMap(({ findings }) => findings.filter((finding) => finding.severity === severity)),
    })),
  )
  const maps: Markup[] = []
  for (const [i, file] of files.entries()) {
    const { path, doc } = file
    const [drawing = new Drawing([])] = doc ? await drawingsOf([doc], pool) : []
    const id = `map-${i + 1}`
    const head = !only && markup`<h2>${path}</h2>${doc && mapFacts(doc)}${countsIn([file])}`
    const summary = only && byRule && markup`${byRule}<h2>Place by place</h2>`
    const section = sections.section(id, entries[i]!, { before: drawing, after: drawing }, summary)
    maps.push(markup`<section id="${id}">${head}${section}${baselineLists(file)}</section>`)
  }
  const title = `Check of ${only ? fileName(only.path) : counted(files.length, 'map')}`
  const body = markup`<h1>${title}</h1>${only?.doc && mapFacts(only.doc)}${countsIn(files)}
    ${!only && [fileTable(files), byRule]}${maps}${sections.definitions.markup}`
  return page(title, body, check)
}

function countsIn(files: readonly CheckedFile[]): Markup {
  const found = countsOf(files.flatMap(({ findings }) => findings))
  const accepted = files.reduce((sum, { baseline }) => sum + (baseline?.accepted.length ?? 0), 0)
  const all = SEVERITIES.map((severity): [number, string, string?] => [
    found[severity],
    `${NOUNS[severity]}${found[severity] === 1 ? '' : 's'}`,
    severity,
  ])
  if (files.some(({ baseline }) => baseline)) all.push([accepted, 'accepted'])
  return counts(all)
}

function fileTable(files: readonly CheckedFile[]): Markup {
  const rows = files.map(({ path, findings }, i) => {
    const found = countsOf(findings)
    return tableRow(
      markup`<a href="#map-${i + 1}">${path}</a>`,
      SEVERITIES.map((severity) => found[severity]),
    )
  })
  return table(['Map', ...HEADINGS], rows)
}

function baselineLists({ baseline }: CheckedFile): Content {
  const list = (heading: string, all: readonly { message: string }[]): Content =>
    all.length > 0 &&
    markup`<h3>${heading}</h3><ul class="named">${all.slice(0, MOST_NAMED).map(({ message }) => markup`<li>${message}</li>`)}
      ${all.length > MOST_NAMED && markup`<li>And ${all.length - MOST_NAMED} more, which a .json report holds.</li>`}</ul>`
  return (
    baseline && [
      list('Accepted by the baseline', baseline.accepted),
      list('Accepted, but no longer found', baseline.stale),
    ]
  )
}
