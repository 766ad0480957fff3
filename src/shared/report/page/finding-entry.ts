import type { MapDocument } from '../../document/document'
import { UNITS, type Point } from '../../finding'
import { siteOf } from '../../heal/site'
import { RULES } from '../../rules/list'
import { capitalised, degrees, metres } from '../../rules/words'
import type { Located } from '../checked-file'
import { pointsOrMiddle, type Entry, type Spot } from './entry'
import { markup, type Content, type Markup } from './markup'
import { NOUNS } from './places'

const TITLES = new Map(RULES.map(({ name, title }) => [name, title]))

/** Small print, with dots between the parts. */
export function details(parts: (string | false | undefined)[]): Markup {
  return markup`<p class="details">${parts.filter(Boolean).join(' · ')}</p>`
}

export function coordinates([point]: Point[]): string | undefined {
  return point && point.map((value, axis) => `${'xyz'[axis]}\u00a0${Number(value.toFixed(2))}`).join(', ')
}

/** `advice` stands under the message. By default it names the finding's fixes. */
export function findingEntry(doc: MapDocument | undefined, finding: Located, advice?: Content): Entry {
  const { rule, asam, severity, message, range, roads, points, measure, fixes, was } = finding
  const site = siteOf(finding)
  const inMetres = measure && UNITS[measure.quantity] === 'm'
  const spotOf = (): Spot | undefined => {
    const shown = doc ? pointsOrMiddle(doc, points, roads, site) : []
    // A step or a wrong length does not show from above, so a closer look would not help.
    const size = measure?.quantity === 'gap' || measure?.quantity === 'overlap' ? measure.value : undefined
    return shown.length ? { points: shown, isSpan: shown.length === 2, size, roads, moved: [] } : undefined
  }
  const text =
    (): Markup => markup`<h4><span class="kind">${capitalised(NOUNS[severity])}</span> ${TITLES.get(rule)}</h4>
    <p>${message}</p>
    ${was && markup`<p><b>It has grown</b> since it was accepted as: ${was.message}</p>`}
    ${advice ?? (fixes[0] && markup`<p><b>${fixes[0].safe ? 'Safe fix' : 'Possible fix'}:</b> ${fixes[0].title}</p>`)}
    ${details([
      measure && `${measure.quantity}\u00a0${(inMetres ? metres : degrees)(measure.value).replace(' ', '\u00a0')}`,
      doc && `line\u00a0${range.start.line}`,
      coordinates(points),
      rule,
    ])}${asam.length > 0 && details([`ASAM: ${asam.join(', ')}`])}`
  return { kind: severity, rule, site, metres: (inMetres && measure.value) || 0, spot: spotOf(), text }
}
