import { between } from '../geometry/sample'
import { readMarks, type RoadMark } from '../model/marks'
import { widthAt } from './centre-line'
import { ahead, type Leg } from './leg'

/** A stretch over which a car may cross into `leg`, in the order of travel. */
export interface LaneChange {
  leg: Leg
  from: number
  to: number
}

const BARRIERS = new Set(['solid', 'solid solid', 'curb', 'grass'])
/** Metres. A lane that is narrower has not opened yet, or has closed. */
const LEAST_WIDTH = 1
const PROBES = 8

/** Where a car in `leg` may change to the lanes beside it, among `others` of its road. */
export function laneChanges(leg: Leg, others: readonly Leg[]): LaneChange[] {
  const { section } = leg
  const across = [...section.left.toReversed(), ...section.right]
  const place = across.indexOf(leg.lane)
  return others
    .filter((other) => other.section === section && other.towards === leg.towards)
    .filter((other) => Math.abs(across.indexOf(other.lane) - place) === 1)
    .flatMap((other) => stretches(leg, other))
}

function stretches(leg: Leg, other: Leg): LaneChange[] {
  const [own, next] = [leg.lane, other.lane]
  // A mark lies on its lane's outer edge, so the one between two lanes is the inner lane's.
  const holder = own.id * next.id < 0 ? leg.section.center : Math.abs(own.id) < Math.abs(next.id) ? own : next
  const marks = holder ? readMarks(holder) : []
  const fromFirstLine = holder?.id ? holder === own : own.id > 0
  const { s: start, end } = leg.section
  const cuts = [start, ...marks.map(({ s }) => s).filter((s) => s > start && s < end), end]
  const widthStarts = (next.widths.length ? next.widths : next.borders).map(({ s }) => s)
  return cuts.slice(1).flatMap((until, i) => {
    const since = cuts[i]!
    const mark = marks.findLast(({ s }) => s <= since + 1e-9)
    if (mark && !allowsChange(mark, next.id > own.id, fromFirstLine)) return []
    // Each width record has probes of its own, or a short turning lane in a long section would be missed.
    const ends = [since, ...between(widthStarts, since, until, 0), until]
    const probes = ends
      .slice(1)
      .flatMap((to, n) => Array.from({ length: PROBES }, (_, k) => ends[n]! + ((to - ends[n]!) * k) / PROBES))
    const wide = [...probes, until].filter((s) => widthAt(other, s) >= LEAST_WIDTH)
    if (ahead(leg, since, until) < 0) wide.reverse()
    return wide.length > 1 ? [{ leg: other, from: wide[0]!, to: wide.at(-1)! }] : []
  })
}

/** A stated `laneChange` decides. Without one, the paint does. */
export function allowsChange({ type, node }: RoadMark, increasing: boolean, fromFirstLine: boolean): boolean {
  const { laneChange } = node.attrs
  if (laneChange !== undefined) return laneChange === 'both' || laneChange === (increasing ? 'increase' : 'decrease')
  if (type === 'solid broken' || type === 'broken solid') return type.startsWith('broken') === fromFirstLine
  return !BARRIERS.has(type)
}
