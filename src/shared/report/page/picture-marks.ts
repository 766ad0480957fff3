// What is drawn over a picture: the spot itself, and the numbers of the lanes around it.
import { clamp } from '../../clamp'
import type { Outline } from '../../export/outlines'
import { mix } from '../../geometry/vector'
import type { Spot } from './entry'
import { markup, type Markup } from './markup'
import { shown, type View } from './view'

type Position = readonly [number, number]

// All of these are in a picture's units.
const RING = 13
/** The size of a lane's number, and the width of the narrowest lane that gets one. */
const LABEL = 18
/** How far from the spot the numbers stand, where their lanes reach so far. */
const LABEL_DISTANCE = 70
const MOST_RINGS = 12

const apart = (a: Position, b: Position): number => Math.hypot(a[0] - b[0], a[1] - b[1])

/** A ring leaves the fault itself to be seen. The two sides of a gap are joined by a line. */
export function spotMarks(view: View, { points, isSpan }: Spot, isMended: boolean): Markup {
  const positions = points.map((point) => shown(view.at(point)))
  const rings: Position[] = []
  for (const position of positions)
    if (rings.length < MOST_RINGS && rings.every((ring) => apart(ring, position) > RING)) rings.push(position)
  const radius = isSpan && rings.length === 2 ? 3 : RING
  const circles = rings.map(([x, y]) => `M${x} ${y}m-${radius} 0a${radius} ${radius} 0 1 0 0-.1z`)
  const d = circles.join('') + (isSpan ? `M${positions.flat().join(' ')}` : '')
  return markup`<path class="halo" d="${d}"/><path class="spot${isMended && ' mended'}" d="${d}"/>`
}

/** `roads` holds the lanes of each tinted road. */
export function laneNumbers(view: View, roads: Outline[][], { points }: Spot): Markup[] {
  const spot = view.at(points[0]!)
  const [width, height] = view.at([view.box[1][0], view.box[0][1], 0])
  const marks = points.slice(0, MOST_RINGS).map((point) => view.at(point))
  const taken: Position[] = []
  const isFree = (position: Position): boolean =>
    position[0] === clamp(position[0], LABEL, width - LABEL) &&
    position[1] === clamp(position[1], LABEL / 2, height - 1.5 * LABEL) &&
    marks.every((mark) => apart(mark, position) > RING) &&
    taken.every((other) => apart(other, position) > 1.2 * LABEL)
  const miss = (position: Position): number => Math.abs(apart(position, spot) - LABEL_DISTANCE)
  return roads.flatMap((lanes, tint) =>
    lanes.flatMap((outline) => {
      const [best] = middlesOf(view, outline, spot, width)
        .filter(isFree)
        .sort((a, b) => miss(a) - miss(b))
      if (!best) return []
      taken.push(best)
      return markup`<text class="number t${tint}" x="${Math.round(best[0])}" y="${Math.round(best[1]) + 4}">${outline.lane.id}</text>`
    }),
  )
}

/** Positions along the middle of a lane, where it is wide enough for a number and within `reach` of the spot. */
function middlesOf(view: View, { cuts }: Outline, spot: Position, reach: number): Position[] {
  const middles: Position[] = []
  let last: Position | undefined
  cuts.forEach(({ inner, outer, width }, i) => {
    const [from, to] = [last, (last = view.at(mix(inner, outer)))]
    const length = from && apart(from, to)
    if (!length) return
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
    const foot = (spot[0] - from[0]) * dx + (spot[1] - from[1]) * dy
    const [start, end] = [Math.max(Math.min(length, LABEL) / 2, foot - reach), Math.min(length, foot + reach)]
    const first = cuts[i - 1]!.width
    for (let step = 0; step < end - start; step += LABEL / 2) {
      const along = start + step
      if ((first + ((width - first) * along) / length) * view.scale >= LABEL)
        middles.push([from[0] + along * dx, from[1] + along * dy])
    }
  })
  return middles
}
