// The pictures of spots. Those that lie near each other share one drawing of the ground, which the page holds once.
import { clamp } from '../../clamp'
import { ringsOf } from '../../export/outlines'
import { boxOf, type Box } from '../../export/svg/overpasses'
import type { Shape } from '../../export/svg/shapes'
import { short } from '../../export/text'
import type { Point } from '../../finding'
import { mix, planDistance } from '../../geometry/vector'
import { pushTo } from '../../lists'
import type { Drawing } from './drawing'
import type { Spot } from './entry'
import { markup, type Markup } from './markup'
import { laneNumbers, spotMarks } from './picture-marks'
import { boxAt, scaleBar, shown, View } from './view'

/** Of a picture, in its own units, which are about pixels. */
const [WIDTH, HEIGHT] = [320, 220]
/** Metres across a picture: enough for two lanes, enough for a small junction, and the most. */
const [NARROWEST, USUAL, WIDEST] = [10, 28, 160]
/** A picture is so many times as wide as a small fault, if it can be. */
const MAGNIFICATION = 50
/** Metres. The pictures whose centres lie in one such square share their ground. */
const CELL = 40
/** Shared drawings are written in centimetres. */
const PER_METRE = 100
/** With more roads than `TINTS`, all get the first tint. */
export const TINTS = 3
const MOST_TINTED = 40

/** Markup that pictures refer to by an id. What is equal is held once. */
export class Definitions {
  private readonly ids = new Map<string, string>()
  private readonly all: Markup[] = []
  /** Characters. */
  size = 0

  idOf(content: Markup): string {
    if (!this.ids.has(content.text)) {
      const id = `d${this.ids.size}`
      this.ids.set(content.text, id)
      this.all.push(markup`<g id="${id}">${content}</g>\n`)
      this.size += content.text.length
    }
    return this.ids.get(content.text)!
  }

  get markup(): Markup {
    return markup`<svg class="definitions" aria-hidden="true"><defs>${this.all}</defs></svg>`
  }
}

/** It holds all of a spot's points if it can, and else those near the first. */
function viewOf({ points, size }: Spot): View {
  const near = points.filter((point) => planDistance(point, points[0]!) < WIDEST / 3)
  const [least, most] = boxOf(near)
  const extent = Math.max(most[0] - least[0], ((most[1] - least[1]) * WIDTH) / HEIGHT)
  const width = clamp(1.5 * extent, size ? clamp(MAGNIFICATION * size, NARROWEST, USUAL) : USUAL, WIDEST)
  return new View(boxAt(mix(least, most), width, (width * HEIGHT) / WIDTH), WIDTH / width)
}

const northWest = ([least, most]: Box): Point => [least[0], most[1], 0]

export class Pictures {
  private readonly views = new Map<Spot, { own: View; shared: View }>()
  private readonly boxes: Box[] = []
  private readonly finders = new Map<Drawing, (box: Box) => Shape[]>()
  /** The ids of definitions: by shared view, by drawing, and by road or, for the ground, by undefined. */
  private readonly drawn = new Map<View, Map<Drawing, Map<string | undefined, string>>>()

  constructor(
    spots: readonly Spot[],
    private readonly definitions: Definitions,
  ) {
    const cells = new Map<string, { spot: Spot; own: View }[]>()
    for (const spot of spots) {
      const own = viewOf(spot)
      const cell = [0, 1].map((axis) => Math.floor((own.box[0][axis]! + own.box[1][axis]!) / 2 / CELL))
      pushTo(cells, `${cell} ${own.scale < WIDTH / CELL}`, { spot, own })
    }
    for (const members of cells.values()) {
      const shared = new View(boxOf(members.flatMap(({ own }) => own.box)), PER_METRE)
      this.boxes.push(shared.box)
      for (const { spot, own } of members) this.views.set(spot, { own, shared })
    }
  }

  /** With `former`, it shows the spot after a repair, and where the roads that moved were before. */
  of(spot: Spot, drawing: Drawing, label: string, former?: Drawing): Markup {
    const { own, shared } = this.views.get(spot)!
    const roads = spot.roads.slice(0, MOST_TINTED)
    const tintOf = (i: number): number => (roads.length > TINTS ? 0 : i)
    const use = (source: Drawing, road: string, look: string): Markup =>
      markup`<use href="#${this.idOf(shared, source, road)}" class="${look}"/>`
    const layers = [
      markup`<use href="#${this.idOf(shared, drawing, undefined)}"/>`,
      roads.map((road, i) => use(drawing, road, `tint t${tintOf(i)}`)),
      former && spot.moved.slice(0, MOST_TINTED).map((road) => use(former, road, 'former')),
    ]
    const lanes = roads.length > TINTS ? [] : roads.map((road) => drawing.lanesOf(road))
    const place = `translate(${shown(own.at(northWest(shared.box))).join(' ')})scale(${short(own.scale / PER_METRE, 1e7)})`
    return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${label}"><g transform="${place}">${layers}</g>${[
      laneNumbers(own, lanes, spot),
      spotMarks(own, spot, !!former),
      scaleBar(own.scale, WIDTH, HEIGHT),
    ]}</svg>`
  }

  private idOf(view: View, drawing: Drawing, road: string | undefined): string {
    const byDrawing = held(this.drawn, view, () => new Map<Drawing, Map<string | undefined, string>>())
    const byRoad = held(byDrawing, drawing, () => new Map<string | undefined, string>())
    return held(byRoad, road, () =>
      this.definitions.idOf(
        road === undefined
          ? view.paths(held(this.finders, drawing, () => drawing.shapeFinder(this.boxes))(view.box))
          : view.outline(drawing.lanesOf(road).flatMap(ringsOf)),
      ),
    )
  }
}

function held<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make())
  return cache.get(key)!
}
