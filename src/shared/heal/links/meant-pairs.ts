// Which lanes the links between two roads were meant to join.
import { NARROWEST_USABLE } from '../../geometry/lane-edges'
import { groupedBy } from '../../lists'
import type { LaneEndSummary } from '../../network/end-summary'
import { continues } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import type { BoundaryLink, RoadBoundary } from '../../network/resolve/boundary'
import { fitInLine } from './in-line'
import { facedBy, meantBy } from './meant-lanes'

export type Pair = readonly [a: LaneEndSummary, b: LaneEndSummary]

/** The lanes that each link should join. One that can join none is left out. */
export function meantPairs(boundary: RoadBoundary): Map<BoundaryLink, Pair> {
  const [{ a, b, links }, fit] = [boundary, fitInLine(boundary)]
  const meant = new Map<BoundaryLink, Pair>()
  const pairWith = ({ side, from }: BoundaryLink, lane: LaneEndSummary): Pair =>
    side === a ? [from!, lane] : [lane, from!]
  for (const link of links) {
    const lane = meantBy(link, fit)
    if (lane && !isSliver(link, boundary)) meant.set(link, pairWith(link, lane))
  }
  const whole = links.filter(({ from, to }) => from && to && continues(from, to))
  for (const own of groupedBy(whole, (link) => pairWith(link, link.to!)[0].lane > 0).values()) {
    const stated = own.map((link) => pairWith(link, link.to!))
    // A road that lies beside its arm faces no lane, so only the order of the lanes is left to go by.
    const partners = stated.every(([lane]) => facedBy(lane, b, fit)) ? undefined : uncrossed(stated, a, b)
    if (partners) own.forEach((link, i) => meant.set(link, [stated[i]![0], partners.get(stated[i]![0])!]))
  }
  return meant
}

/** For each lane of side a, its partner once the pairs no longer cross. Undefined unless they are in mirror order. */
function uncrossed(pairs: Pair[], a: LinkedRoadEnd, b: LinkedRoadEnd): Map<LaneEndSummary, LaneEndSummary> | undefined {
  const ours = a.lanes.filter((lane) => pairs.some(([own]) => own === lane))
  const theirs = b.lanes.filter((lane) => pairs.some(([, other]) => other === lane))
  if (a.end === b.end) theirs.reverse()
  const isMirrored = pairs.every(([own, other]) => ours.indexOf(own) + theirs.indexOf(other) === ours.length - 1)
  return ours.length > 1 && ours.length === theirs.length && isMirrored
    ? new Map(ours.map((lane, i) => [lane, theirs[i]!]))
    : undefined
}

/** Whether the link is that of a lane's narrow tip, and the lane that it joins names only it instead of the one it faces. */
export function isSliver({ fault, from, to }: BoundaryLink, { kind, links }: RoadBoundary): boolean {
  if (kind !== 'road' || fault || !from || from.width >= NARROWEST_USABLE) return false
  return links.some((each) => each.fault === 'wrong' && each.from === to && each.to === from)
}
