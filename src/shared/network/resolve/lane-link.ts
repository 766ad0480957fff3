// Which lane links are faulty, and what they were meant to say: between two sections of a road, and between two roads.
import { hasWidth } from '../../geometry/lane-edges'
import type { LaneLink, LaneOf, LaneSide } from '../lane-links'

interface MeasuredSide {
  lanes: readonly (LaneOf<LaneSide> & { width: number })[]
}

/** How two lanes on opposite sides of a boundary lie against each other. */
export interface LaneFit<Lane> {
  /** Metres by which the worse edge misses its counterpart. */
  gap(a: Lane, b: Lane): number
  /** Near enough to be meant as one lane. */
  meet(a: Lane, b: Lane): boolean
  /** So near that no other reading is possible. */
  coincide(a: Lane, b: Lane): boolean
  /** Of one kind, so that one could be the continuation of the other. */
  continues(a: Lane, b: Lane): boolean
  /** Both carry traffic, and it runs head on. */
  opposed(a: Lane, b: Lane): boolean
}

/** Lanes whose edges miss by less than this share of the wider one's width overlap. */
const OVERLAPPING = 0.9

/** Sets `fault`, `meant` and `sure` on the links that name no lane, or the wrong one. */
export function diagnose<Side extends MeasuredSide, C>(links: LaneLink<Side, C>[], fit: LaneFit<LaneOf<Side>>): void {
  for (const link of links) {
    const { from, to } = link
    if (!from) link.fault = 'dangling'
    else if (!to || !isDeliberate(from, to, fit)) diagnoseLink(link, from, links, fit)
  }
}

/** Lanes that overlap, or of which one has no width, are linked on purpose, however badly they fit. */
function isDeliberate<Lane extends { width: number }>(from: Lane, to: Lane, fit: LaneFit<Lane>): boolean {
  return !hasWidth(from) || !hasWidth(to) || fit.gap(from, to) < OVERLAPPING * Math.max(from.width, to.width)
}

function diagnoseLink<Side extends MeasuredSide, C>(
  link: LaneLink<Side, C>,
  from: LaneOf<Side>,
  links: LaneLink<Side, C>[],
  fit: LaneFit<LaneOf<Side>>,
): void {
  const { to, side, other } = link
  const joins = (each: LaneLink<Side, C>, lane: LaneOf<Side>): boolean =>
    each !== link &&
    (each.side === side ? each.from === from && each.to === lane : each.from === lane && each.to === from)
  const confirmed = (lane: LaneOf<Side>): boolean => links.some((each) => joins(each, lane))
  const opposed = !!to && fit.opposed(from, to)

  // A link into oncoming traffic is wrong even where the lane that it faces is of another width.
  const faces = (lane: LaneOf<Side>): boolean =>
    fit.meet(from, lane) || (opposed && fit.gap(from, lane) < Math.min(from.width, lane.width) / 2)
  const facing = other.lanes.filter((lane) => faces(lane) && (fit.continues(from, lane) || confirmed(lane)))
  const [meant, second] = facing.length || to ? facing : other.lanes.filter(confirmed)
  // A lane that also names the one it faces splits, and its second link is judged as a gap.
  const splits =
    meant && links.some((each) => each.side === side && each.connection === link.connection && joins(each, meant))
  if (to && (!meant || (splits && !opposed))) return
  link.fault = to ? 'wrong' : 'dangling'
  link.meant = meant
  if (!meant || second) return
  link.sure = to && !opposed ? confirmed(meant) && !confirmed(to) : confirmed(meant) || fit.coincide(from, meant)
}
