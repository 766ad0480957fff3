// What the pages of `check` and `heal` have in common: the document around them, and the parts of their summaries.
import type { MapDocument } from '../../document/document'
import { overviewOf } from '../../model/overview'
import { RULES } from '../../rules/list'
import { tolerancesOf, type CheckOptions } from '../../rules/rule'
import { counted, degrees, metres, rounded } from '../../rules/words'
import { REPORT_VERSION } from '../data'
import { Markup, markup, type Content } from './markup'
import { STYLE } from './style'

export function page(title: string, body: Markup, { ignore = [], revision, tolerances }: CheckOptions): string {
  const { gap, kink, step, length, touchDistance, touchAngle } = tolerancesOf({ tolerances })
  return markup`<!doctype html>
    <html lang="en" data-lanewright-version="${REPORT_VERSION}">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${new Markup(STYLE)}</style>
    </head>
    <body>
    <main>${body}</main>
    <footer>
    <p>In a picture, a ring or a line marks the spot, and the roads concerned are tinted, with their lanes numbered. Coordinates are the file's own, in metres.</p>
    <p>Tolerances: gap ${metres(gap)}, kink ${degrees(kink)}, step ${metres(step)}, length ${metres(length)}; ends touch within ${metres(touchDistance)} and ${degrees(touchAngle)}.${[
      !!revision && ` Judged as OpenDRIVE 1.${revision}.`,
      ignore.length > 0 && ` Rules switched off: ${ignore.join(', ')}.`,
    ]} Written by Lanewright.</p>
    </footer>
    </body>
    </html>\n`.text
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1)!
}

/** One line on what a map is. */
export function mapFacts(doc: MapDocument): Markup {
  const { name, revision, roads, junctions, length } = overviewOf(doc)
  const facts = [
    name,
    revision && `OpenDRIVE ${revision}`,
    counted(roads, 'road'),
    counted(junctions, 'junction'),
    length < 1000 ? `${Math.round(length)}\u00a0m` : `${rounded(length / 1000)}\u00a0km`,
  ]
  return markup`<p class="facts">${facts.filter(Boolean).join(' · ')}</p>`
}

/** Large figures in a row. A figure of 0 loses the colour of its `look`. */
export function counts(all: [figure: number | string, label: string, look?: string][]): Markup {
  const shown = all.map(
    ([figure, label, look]) =>
      markup`<li class="${figure !== 0 && look}"><b>${figure.toLocaleString('en')}</b> ${label}</li>`,
  )
  return markup`<ul class="counts">${shown}</ul>`
}

export interface Column {
  heading: string
  findings: readonly { rule: string }[]
}

/** How many findings each rule has in each column, with what the rule is about. */
export function ruleTable(columns: Column[]): Content {
  const tallies = columns.map(({ findings }) => {
    const tally = new Map<string, number>()
    for (const { rule } of findings) tally.set(rule, (tally.get(rule) ?? 0) + 1)
    return tally
  })
  const rows = RULES.map((rule) => ({ rule, cells: tallies.map((tally) => tally.get(rule.name) ?? 0) }))
    .filter(({ cells }) => cells.some(Boolean))
    .sort((a, b) => b.cells.map((count, i) => count - a.cells[i]!).find(Boolean) ?? 0)
    .map(({ rule: { title, help }, cells }) =>
      tableRow(markup`${title}<span class="details">${help.replaceAll('`', '')}</span>`, cells),
    )
  return rows.length > 0 && table(['Kind of fault', ...columns.map(({ heading }) => heading)], rows)
}

export function table(headings: string[], rows: Markup[]): Markup {
  const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`)
  return markup`<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`
}

export function tableRow(heading: Content, cells: number[]): Markup {
  return markup`<tr><th scope="row">${heading}</th>${cells.map((count) => markup`<td>${count ? count.toLocaleString('en') : '–'}</td>`)}</tr>\n`
}
