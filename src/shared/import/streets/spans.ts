// A road's lane sections: one for each cross-section of its street, and a taper wherever lanes come, go or change width.
import { pairVerges } from '../../actions/layout/corner'
import { limitedLanes, type CrossSection, type LaneSpec } from '../../actions/records/cross-section'
import { clamp } from '../../clamp'
import { isDriven, SIDES, wholeExtent, type Side } from './section'
import { designSpeed, stationOf, type Street, type Stretch } from './street'

/** A lane at the two ends of a span. It has no width at an end where it is missing. */
interface SpanLane {
  from?: LaneSpec
  to?: LaneSpec
}

/** From `s` to `end` along the street, in which one cross-section turns into another, or stays. */
export interface Span extends Record<Side, SpanLane[]> {
  s: number
  end: number
  from: CrossSection
  to: CrossSection
}

/** Seconds of driving that a taper takes, if there is room. */
const TAPER_TIME = 2
/** Metres. A shorter stretch takes the lanes of its neighbour or, at an end of the road, gets longer. */
const SHORTEST_STRETCH = 6
/** Metres. A taper takes room from the narrower stretch only to be this long, for each lane that it opens. */
const SHORTEST_TAPER = 10

const lengthOf = ({ s, end }: Pick<Span, 's' | 'end'>): number => end - s

export function spansOf(street: Street): Span[] {
  const stretches = distinctStretches(street)
  const spans = stretches.map(({ s, end, section }): Span => {
    const [left, right] = SIDES.map((side) => limitedLanes(section, side).map((lane) => ({ from: lane, to: lane })))
    return { s, end, from: section, to: section, left: left!, right: right! }
  })
  return spans.flatMap((span, i) => {
    const [before, after] = [stretches[i], stretches[i + 1]]
    if (!after || shapeOf(before!.section) === shapeOf(after.section)) return span
    const next = spans[i + 1]!
    const [back, ahead] = taperAround(before!, after)
    span.end -= back
    next.s += ahead
    const [left, right] = SIDES.map((side) => {
      const isInward = (side === 'right') === (street.rule === 'RHT')
      const inner = innerLanesOf(after, side, isInward) - innerLanesOf(before!, side, isInward)
      return paired(
        span[side].map(({ to }) => to!),
        next[side].map(({ from }) => from!),
        inner,
      )
    })
    return [span, { s: span.end, end: next.s, from: span.to, to: next.from, left: left!, right: right! }]
  })
}

const shapeOf = ({ left, right, offset }: CrossSection): string =>
  JSON.stringify([offset, ...[left, right].map((lanes) => lanes.map(({ type, width }) => [type, width]))])

/** Those of the road. Its two ends keep their lanes, since the junctions are planned for them. */
function distinctStretches({ stretches, ends }: Street): Stretch[] {
  const [from, to] = [stationOf(ends.start), stationOf(ends.end)]
  const cut = stretches
    .map((stretch) => ({ ...stretch, s: Math.max(from, stretch.s), end: Math.min(to, stretch.end) }))
    .filter((stretch) => lengthOf(stretch) > 1e-7)
  const kept: Stretch[] = []
  cut.forEach((stretch, i) => {
    const last = kept.at(-1)
    const isSlight = i < cut.length - 1 && lengthOf(stretch) < SHORTEST_STRETCH
    if (!last || !(isSlight || JSON.stringify(last.section) === JSON.stringify(stretch.section))) kept.push(stretch)
    else last.end = stretch.end
  })
  const missing = (own: Stretch, other: Stretch): number =>
    Math.max(0, Math.min(SHORTEST_STRETCH - lengthOf(own), (lengthOf(other) - lengthOf(own)) / 2))
  if (kept.length > 1) {
    kept[1]!.s = kept[0]!.end += missing(kept[0]!, kept[1]!)
    kept.at(-2)!.end = kept.at(-1)!.s -= missing(kept.at(-1)!, kept.at(-2)!)
  }
  return kept
}

/** Metres before and after the boundary. A taper lies in the wider stretch, since the other may have no room. */
function taperAround(before: Stretch, after: Stretch): [number, number] {
  const width = ({ section }: Stretch): number => wholeExtent(section).left - wholeExtent(section).right
  const [wide, narrow] = width(before) > width(after) ? [before, after] : [after, before]
  const own = Math.min(TAPER_TIME * designSpeed(wide.way), 0.45 * lengthOf(wide))
  const lanes = ({ section }: Stretch): number => [...section.left, ...section.right].filter(isDriven).length
  const lent = clamp(SHORTEST_TAPER * Math.max(1, lanes(wide) - lanes(narrow)) - own, 0, 0.45 * lengthOf(narrow))
  return wide === before ? [own, lent] : [lent, own]
}

/** How many of a side's lanes, from the middle of the road on, only turn across the traffic. */
function innerLanesOf({ way, reversed }: Stretch, side: Side, isAlong: boolean): number {
  const arrows = way.arrows?.[isAlong === reversed ? 'backward' : 'forward'] ?? []
  const keepsRight = (side === 'right') === isAlong
  const first = (keepsRight ? arrows : arrows.toReversed()).findIndex(
    (lane) => !lane.every((angle) => (keepsRight ? angle : -angle) > 0),
  )
  return first < 0 ? arrows.length : first
}

/** Driving lanes come and go at the kerb, but for as many as `inner` says at the middle of the road. */
function paired(from: LaneSpec[], to: LaneSpec[], inner: number): SpanLane[] {
  const [a, b] = [from, to].map((lanes) => {
    const [first, last] = [Math.max(0, lanes.findIndex(isDriven)), lanes.findLastIndex(isDriven) + 1]
    return { median: lanes.slice(0, first), driven: lanes.slice(first, last), verge: lanes.slice(last) }
  })
  const gained = b!.driven.length - a!.driven.length
  const shift = clamp(inner, Math.min(0, gained), Math.max(0, gained))
  const driven = Array.from({ length: Math.max(a!.driven.length, b!.driven.length) }, (_, i) => ({
    from: a!.driven[i - Math.max(0, shift)],
    to: b!.driven[i + Math.min(0, shift)],
  }))
  return [...pairVerges(a!.median, b!.median), ...driven, ...pairVerges(a!.verge, b!.verge)]
}
