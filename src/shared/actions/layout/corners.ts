// All of a junction's roads that carry no traffic, and which of its present roads serve as those.
import { ENDS, opposite } from '../../model/end'
import { flank, neighbours, type Arm, type Turn } from './arm'
import type { Connector } from './connector'
import { built, cornerConnector } from './corner'
import { forkStrips } from './fork-strips'
import { lanesAtEnd, type ConnectingRoad } from './layout'
import { leastCut, NoRoom } from './no-room'

/** The connecting roads that carry no traffic. */
export function corners(arms: Arm[], turns: Turn[]): Connector[] {
  const round = neighbours(arms).flatMap(([from, to]) => cornerConnector(from, to, arms[0]!.kerb, turns) ?? [])
  return [...round, ...forkStrips(arms, turns)]
}

/** Metres by which arms may be cut back so that a strip of bare ground gets round a corner. */
const CUT_FOR_GROUND = 8

/** Asks for room where a verge that one of the `replaced` roads takes round a corner would get no road of its own. */
export function requireCorners(arms: Arm[], turns: Turn[], replaced: ConnectingRoad[]): void {
  for (const [from, to] of neighbours(arms)) {
    const hand = arms[0]!.kerb
    const carried = replaced.flatMap(({ road, arms: ends }) =>
      ENDS.filter((end) => ends[end] === from && ends[opposite(end)] === to).flatMap((end) =>
        lanesAtEnd(road, end).map(({ links }) => links[end][0]?.id),
      ),
    )
    const { verge } = flank(from, hand)
    // A strip of ground is worth a short cut, and a pavement any.
    for (const [lanes, most] of [
      [verge, CUT_FOR_GROUND],
      [built(verge), undefined],
    ] as const) {
      const wanted = lanes.filter(({ id }) => carried.includes(id)).length
      const fits = (a: Arm, b: Arm): boolean =>
        (cornerConnector(a, b, hand, turns)?.lanes.filter((lane) => lane.from).length ?? 0) >= wanted
      if (fits(from, to)) break
      const noRoom = new NoRoom(from, to, fits)
      if (leastCut(noRoom, most)) throw noRoom
    }
  }
}

export const joins = ({ arms }: ConnectingRoad, { from, to }: Connector): boolean =>
  ENDS.some((end) => arms[end] === from && arms[opposite(end)] === to)

/** Whether a road serves as this corner, gore or median. */
export function isCornerOf(inner: ConnectingRoad, corner: Connector): boolean {
  const [{ road, arms }, { from, to, lanes }] = [inner, corner]
  if (inner.paths.length || !joins(inner, corner)) return false
  // At a fork, a corner, a gore and a median may all join the same two arms.
  const own = ENDS.flatMap((end) =>
    lanesAtEnd(road, end).flatMap(({ links }) => stripOf(arms[end]!, links[end][0]?.id)),
  )
  const wanted = lanes.flatMap((lane) => [...stripOf(from, lane.from?.id), ...stripOf(to, lane.to?.id)])
  return !own.length || own.some((strip) => wanted.includes(strip))
}

/** Whether a road already takes any of a corner's lanes round, as the kerbside turn does in many maps. */
export function carries({ road, arms }: ConnectingRoad, { from, to, lanes }: Connector): boolean {
  return ENDS.some((end) => {
    const ids = lanes.map((lane) => (arms[end] === from ? lane.from?.id : arms[end] === to ? lane.to?.id : undefined))
    return lanesAtEnd(road, end).some(({ links }) => links[end].some(({ id }) => ids.includes(id)))
  })
}

/** Names the run of lanes without traffic that this lane is part of, if it is. */
function stripOf(arm: Arm, id: number | undefined): string[] {
  const at = arm.lanes.findIndex((lane) => lane.id === id && !lane.drivable)
  return at < 0 ? [] : [`${arm.lanes.slice(0, at).filter(({ drivable }) => drivable).length} ${arm.end} ${arm.road}`]
}

/** Whether a road has the very lanes and lane links that it would get as this connector. */
export function sameLanes({ road }: ConnectingRoad, { lanes }: Connector): boolean {
  const own = road.sections.length === 1 ? [...road.sections[0]!.left, ...road.sections[0]!.right] : []
  return (
    own.length === lanes.length &&
    own.every(
      ({ type, links }, i) =>
        type === lanes[i]!.type && links.start[0]?.id === lanes[i]!.from?.id && links.end[0]?.id === lanes[i]!.to?.id,
    )
  )
}
