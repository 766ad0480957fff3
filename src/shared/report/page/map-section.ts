// A map's part of a page: its plan, and each place with its entries and their pictures.
import { counted } from '../../rules/words'
import type { Drawing } from './drawing'
import { inTurns, KINDS, type Entry, type Spot } from './entry'
import { markup, type Content, type Markup } from './markup'
import { Definitions, Pictures, TINTS } from './pictures'
import { NOUNS, placesOf, type Place } from './places'
import { plan } from './plan'

/** Of one page. A browser opens this much at once, and it still goes through the mail. */
const MOST_ENTRIES = 2000
const MOST_PICTURE_CHARACTERS = 6_000_000

/** A repair is shown in both. All else is shown in `after`. */
interface States {
  before: Drawing
  after: Drawing
}

/** The maps of one page share its limits and its definitions. */
export class MapSections {
  readonly definitions = new Definitions()
  private readonly listed: ReadonlySet<Entry>
  /** How many listed entries belong to maps that are still to come. */
  private waiting: number
  private pictureCharacters = 0

  /** `entries` are those of all the maps. */
  constructor(entries: readonly Entry[]) {
    this.listed = new Set(inTurns(entries).slice(0, MOST_ENTRIES))
    this.waiting = this.listed.size
  }

  /** `prefix` begins each id in it. `summary` stands between the plan and the places. */
  section(prefix: string, entries: readonly Entry[], states: States, summary?: Content): Markup {
    const places = placesOf(entries, this.listed, prefix)
    const own = inTurns(places.flatMap((place) => place.entries))
    const figures = this.figuresOf(own, states)
    const unpictured = own.filter((entry) => entry.spot && !figures.has(entry)).length
    const drawn = plan(states.after, places)
    const kinds = KINDS.filter((kind) => places.some((place) => place.entries[0]!.kind === kind))
    const top = `${prefix}-plan`
    return markup`${
      drawn &&
      markup`<figure class="plan" id="${top}">${drawn}
      <figcaption>The map from above, with y up.${
        places.length > 0 && [
          ' Each mark leads to its place below, and has the colour of the most pressing thing there:',
          kinds.map((kind) => markup` <span class="key ${kind}">${NOUNS[kind]}</span>`),
        ]
      }</figcaption></figure>`
    }
    ${summary}
    ${own.length < entries.length && notice(`A page lists at most ${MOST_ENTRIES.toLocaleString('en')} entries, the most pressing first, so ${(entries.length - own.length).toLocaleString('en')} of this map's are left out. The counts include them, and a .json report holds them all.`)}
    ${unpictured > 0 && notice(`A page holds at most ${MOST_PICTURE_CHARACTERS / 1e6} MB of pictures, so the ${unpictured.toLocaleString('en')} least pressing of the entries below have none.`)}
    ${places.map((place) => placeSection(place, figures, drawn && top))}`
  }

  private figuresOf(entries: readonly Entry[], { before, after }: States): Map<Entry, Markup> {
    const { definitions } = this
    const used = (): number => this.pictureCharacters + definitions.size
    const limit = used() + ((MOST_PICTURE_CHARACTERS - used()) * entries.length) / this.waiting
    this.waiting -= entries.length
    const pictures = new Pictures(
      entries.flatMap(({ spot }) => spot ?? []),
      definitions,
    )
    const figures = new Map<Entry, Markup>()
    for (const entry of entries) {
      const { kind, spot } = entry
      if (!spot || used() >= limit) continue
      const both = (): Markup[] => [
        figure(pictures.of(spot, before, 'The place before the repair'), 'Before'),
        figure(
          pictures.of(spot, after, 'The place after the repair', before),
          spot.moved.length ? 'After, with the former edges dashed' : 'After',
        ),
      ]
      const all = kind === 'repair' ? both() : figure(pictures.of(spot, after, 'The place from above'))
      const shown = markup`<div class="pictures">${all}${tintKey(spot)}</div>`
      this.pictureCharacters += shown.text.length
      figures.set(entry, shown)
    }
    return figures
  }
}

function notice(text: string): Markup {
  return markup`<p class="notice">${text}</p>`
}

function figure(picture: Markup, caption?: string): Markup {
  return markup`<figure>${picture}${caption && markup`<figcaption>${caption}</figcaption>`}</figure>`
}

function tintKey({ roads }: Spot): Content {
  const names = roads.length > TINTS ? [counted(roads.length, 'road')] : roads.map((road) => `road ${road}`)
  return names.length > 0 && markup`<p>${names.map((name, i) => markup`<span class="key t${i}">${name}</span> `)}</p>`
}

function placeSection(place: Place, figures: ReadonlyMap<Entry, Markup>, planId: string | undefined): Markup {
  const { number, anchor, name, tally, entries, unlisted } = place
  return markup`<section class="place" id="${anchor}">
    <header><h3><span class="badge ${entries[0]!.kind}">${number}</span> ${name}</h3>
    <span>${tally}${unlisted > 0 && `; ${unlisted} not listed`}</span>${planId && markup`<a href="#${planId}">Plan</a>`}</header>
    ${entries.map((entry) => markup`<article class="${entry.kind}">${figures.get(entry)}<div>${entry.text()}</div></article>\n`)}</section>\n`
}
