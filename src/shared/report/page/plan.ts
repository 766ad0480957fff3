// The whole map from above, with a numbered mark for each place that links to its section.
import { clamp } from '../../clamp'
import { boxOf, type Box } from '../../export/svg/overpasses'
import type { Point } from '../../finding'
import { mix } from '../../geometry/vector'
import type { Drawing } from './drawing'
import { markup, type Markup } from './markup'
import type { Place } from './places'
import { boxAt, scaleBar, shown, View } from './view'

type Position = [number, number]

// In the plan's units, which are about pixels on a desktop screen.
const WIDTH = 960
const [LOWEST, HIGHEST] = [200, 760]
const MARGIN = 32
const RADIUS = 11
/** Roads are written to a third of a unit. */
const FINENESS = 3
/** Units for each metre. Below the first, paint is too fine to see. */
const [PAINTED_SCALE, LARGEST_SCALE] = [2.5, 20]
/** Further places get a dot, since so many numbers would hide the map. */
const MOST_NUMBERED = 150
/** Where a mark may stand, from its place: on it or, where that is taken, around it. */
const OFFSETS: Position[] = [
  [0, 0],
  ...[2.4, 4.4].flatMap((radii) =>
    Array.from({ length: 8 }, (_, i): Position => [
      radii * RADIUS * Math.cos((i * Math.PI) / 4),
      radii * RADIUS * Math.sin((i * Math.PI) / 4),
    ]),
  ),
]
/** A road is astray if it lies this many times further from the map's middle than three quarters of all roads do. */
const ASTRAY = 100

/** A box around the roads, without any that a mistyped coordinate has put so far off that the rest would be a dot. */
function extentOf(boxes: Box[]): Box {
  const quantile = (values: number[], share: number): number =>
    Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))]!
  const [x, y] = [0, 1].map((axis) =>
    quantile(
      boxes.map(([least]) => least[axis]!),
      0.5,
    ),
  )
  const reaches = boxes.map((box) => Math.max(...box.map((corner) => Math.hypot(corner[0] - x!, corner[1] - y!))))
  const limit = ASTRAY * Math.max(100, quantile(reaches, 0.75))
  return boxOf(boxes.filter((_, i) => reaches[i]! <= limit).flat())
}

export function plan(drawing: Drawing, places: readonly Place[]): Markup | undefined {
  const { roadBoxes } = drawing
  if (!roadBoxes.length) return undefined
  const [least, most] = extentOf(roadBoxes)
  const [across, down] = [most[0] - least[0], most[1] - least[1]]
  const scale = Math.min((WIDTH - 2 * MARGIN) / across, (HIGHEST - 2 * MARGIN) / down, LARGEST_SCALE)
  const height = Math.max(LOWEST, Math.round(down * scale + 2 * MARGIN))
  const box = boxAt(mix(least, most), WIDTH / scale, height / scale)
  const roads = new View(box, scale * FINENESS).paths(drawing.shapes(scale >= PAINTED_SCALE))
  const view = new View(box, scale)
  // What lies beyond the plan is marked at its edge.
  const onPlan = ([x, y]: Position): Position =>
    shown([clamp(x, RADIUS, WIDTH - RADIUS), clamp(y, RADIUS, height - RADIUS)])
  const marks = marksOf(places, (point) => onPlan(view.at(point)), onPlan)
  return markup`<svg viewBox="0 0 ${WIDTH} ${height}" role="group" aria-label="Plan of the map"><g transform="scale(${1 / FINENESS})">${roads}</g>
    ${scaleBar(scale, WIDTH, height)}${marks}</svg>`
}

/** The most pressing places come last, and so lie on top. */
function marksOf(
  places: readonly Place[],
  at: (point: Point) => Position,
  onPlan: (position: Position) => Position,
): Markup[] {
  const taken: Position[] = []
  const isFree = ([x, y]: Position): boolean =>
    taken.every((other) => Math.hypot(other[0] - x, other[1] - y) > 2.2 * RADIUS)
  const [dots, leaders, numbers]: Markup[][] = [[], [], []]
  for (const { number, anchor, name, tally, entries } of places) {
    const point = entries.find(({ spot }) => spot)?.spot!.points[0]
    if (!point || entries[0]!.site.element === 'file') continue
    const [x, y] = at(point)
    const link = (inside: Markup): Markup =>
      markup`<a href="#${anchor}" class="${entries[0]!.kind}"><title>${number}. ${name}: ${tally}</title>${inside}</a>\n`
    const free = taken.length < MOST_NUMBERED && OFFSETS.map(([dx, dy]) => onPlan([x + dx, y + dy])).find(isFree)
    if (!free) {
      dots!.push(link(markup`<circle cx="${x}" cy="${y}" r="4"/>`))
      continue
    }
    taken.push(free)
    if (free[0] !== x || free[1] !== y)
      leaders!.push(markup`<path class="leader" d="M${x} ${y} ${free[0]} ${free[1]}"/>`)
    const badge = markup`<g class="badge"><circle r="${RADIUS}"/><text y="4">${number}</text></g>`
    numbers!.push(link(markup`<g transform="translate(${free[0]} ${free[1]})">${badge}</g>`))
  }
  return [...dots!.reverse(), ...leaders!, ...numbers!.reverse()]
}
