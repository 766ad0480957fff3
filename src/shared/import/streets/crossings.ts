// Which nodes a driver takes for one crossing, however much room there is between them.
import { apart } from '../../geometry/polygon'
import { ENDS } from '../../model/end'
import {
  farEnd,
  isEntry,
  isOneWay,
  isRoundabout,
  outward,
  stretchAtEnd,
  swallow,
  type Street,
  type StreetEnd,
} from './street'

/** Metres between the carriageways of one street, at the most. */
const WIDEST_MEDIAN = 28
/** Metres. A longer slip lane is a road of its own. */
const LONGEST_SLIP_LANE = 65
/** Metres across a crossing, beyond which it grows only where there is no room. */
const WIDEST_CROSSING = 75

/** Metres across the crossing that there would be, were these streets inside it. */
export function spanWith(streets: Street[]): number {
  const crossings = new Set(streets.flatMap(({ ends }) => [ends.start.crossing, ends.end.crossing]))
  const nodes = [...new Set([...crossings].flatMap(({ ends }) => ends.map(({ node }) => node)))]
  return Math.max(...nodes.map((a) => Math.max(...nodes.map((b) => apart(a, b)))))
}

export function mergeCrossings(streets: Street[]): void {
  const atNode = new Map(
    streets.flatMap(({ ends }) => ENDS.map((end) => [ends[end].node, [...ends[end].crossing.ends]])),
  )
  const others = (end: StreetEnd): StreetEnd[] => atNode.get(end.node)!.filter((each) => each !== end)
  const candidates = streets
    .filter(
      (street) => !ENDS.some((end) => atNode.get(street.ends[end].node)!.some((each) => isRoundabout(each.street))),
    )
    .sort((a, b) => a.length - b.length)
  const merge = (group: Street[] | undefined): void => {
    if (group && spanWith(group) < WIDEST_CROSSING) group.forEach(swallow)
  }
  for (const street of candidates) merge(crossesMedian(street, others) ? [street] : undefined)
  for (const street of candidates) merge(slipTriangle(street, others))
}

type Others = (end: StreetEnd) => StreetEnd[]

/** Whether a street leads from one carriageway to another that runs the opposite way. */
function crossesMedian(street: Street, others: Others): boolean {
  if (street.length > WIDEST_MEDIAN) return false
  const [first, second] = ENDS.map((end) =>
    others(street.ends[end])
      .filter((each) => isOneWay(each.street) && Math.abs(Math.sin(outward(each) - outward(street.ends[end]))) > 0.5)
      .map((each) => ({ heading: outward(each) + (isEntry(each) ? 0 : Math.PI), name: stretchAtEnd(each).way.name })),
  )
  return first!.some((a) => second!.some((b) => a.name === b.name && Math.cos(a.heading - b.heading) < -0.7))
}

/** A one-way street that cuts a corner, with the streets that go round by that corner. */
function slipTriangle(slip: Street, others: Others): Street[] | undefined {
  const { start, end } = slip.ends
  const isLink = slip.stretches.every(({ way }) => way.role === 'link')
  if (!isLink || !isOneWay(slip) || slip.length > LONGEST_SLIP_LANE) return undefined
  const search = (from: StreetEnd, path: Street[], spare: number): Street[] | undefined => {
    if (from.node === end.node) return path.length > 2 ? path : undefined
    for (const next of path.length < 5 ? others(from) : []) {
      const { street } = next
      const found =
        street.length < spare &&
        !path.includes(street) &&
        search(farEnd(next), [...path, street], spare - street.length)
      if (found) return found
    }
    return undefined
  }
  return search(start, [slip], 1.6 * slip.length + 10)
}
