// The ways through a crossing, from arm to arm, as its streets and restrictions allow.
import { U_TURN } from '../../actions/layout/turn-path'
import { DEGREE, wrapAngle } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { carries } from './chains'
import type { Restriction } from './graph'
import {
  armEnds,
  farEnd,
  isEntry,
  isRoundabout,
  modelOf,
  outward,
  stationOf,
  stretchAtEnd,
  type Crossing,
  type StreetEnd,
} from './street'

export interface Route {
  from: StreetEnd
  /** The ends by which it enters the streets inside the crossing. */
  via: StreetEnd[]
  to: StreetEnd
  /** Radians from the end of one road to the start of the next, positive to the left. */
  turn: number
  /** Whether it is a U-turn, or nearly. */
  turnsBack: boolean
}

/** Restrictions by the id of their first way. */
export type Restrictions = Map<string | undefined, Restriction[]>

/** A route that turns by more than this, within so many metres, turns back. */
const [SHARPEST_TURN, TURNING_ROOM] = [138 * DEGREE, 45]

const isOpen = (end: StreetEnd, arriving: boolean): boolean =>
  carries(stretchAtEnd(end).section, end.street.rule, (end.end === 'end') === arriving)

export const arrivals = (crossing: Crossing): StreetEnd[] => armEnds(crossing).filter((end) => isOpen(end, true))

/** The shortest route from an arm to each that it reaches. One that turns back is taken only for want of another. */
export function routesFrom(from: StreetEnd, restrictions: Restrictions): Route[] {
  const routes: Route[] = []
  const seen = new Set<StreetEnd>()
  const waiting = [{ path: [] as StreetEnd[], metres: 0, turnsBack: false }]
  while (waiting.length) {
    waiting.sort((a, b) => Number(b.turnsBack) - Number(a.turnsBack) || b.metres - a.metres)
    const { path, metres, turnsBack } = waiting.pop()!
    const last = path.at(-1)
    if (last && seen.has(last)) continue
    if (last) seen.add(last)
    if (last && !last.street.inside) {
      const [via, turn] = [path.slice(0, -1), turnAlong(from, path)]
      const isUTurn =
        Math.abs(turn) > U_TURN &&
        from.setback + metres + last.setback < TURNING_ROOM &&
        !via.some(({ street }) => isRoundabout(street))
      routes.push({ from, via, to: last, turn, turnsBack: turnsBack || isUTurn })
      continue
    }
    const here = last ? farEnd(last) : from
    for (const next of from.crossing.ends) {
      const { street } = next
      if (next.node !== here.node || !(street.inside ? next !== here && isEntry(next) : isOpen(next, false))) continue
      const longer = [...path, next]
      if (isForbidden(from, longer, restrictions)) continue
      waiting.push({
        path: longer,
        metres: metres + (street.inside ? street.length : 0),
        turnsBack: turnsBack || next === from || doublesBack(from, longer),
      })
    }
  }
  return routes
}

/** Whether the last street leaves against the direction in which a recent one arrived. */
function doublesBack(from: StreetEnd, path: StreetEnd[]): boolean {
  const arrived = [from, ...path.slice(0, -1).map(farEnd)]
  let metres = 0
  for (const end of arrived.toReversed()) {
    if (Math.abs(wrapAngle(outward(path.at(-1)!) - outward(end) - Math.PI)) > SHARPEST_TURN) return true
    if ((metres += end.street.length) > TURNING_ROOM || isRoundabout(end.street)) return false
  }
  return false
}

function turnAlong(from: StreetEnd, path: StreetEnd[]): number {
  const away = (end: StreetEnd, metres?: number): number =>
    referencePose(modelOf(end.street), stationOf(end, metres)).hdg + (end.end === 'end' ? Math.PI : 0)
  const headings = [
    away(from) + Math.PI,
    away(from, 0) + Math.PI,
    ...path.flatMap((end) =>
      end.street.inside ? [0, 0.5, 1].map((share) => away(end, share * end.street.length)) : [away(end, 0), away(end)],
    ),
  ]
  return headings.slice(1).reduce((sum, heading, i) => sum + wrapAngle(heading - headings[i]!), 0)
}

function isForbidden(from: StreetEnd, path: StreetEnd[], restrictions: Restrictions): boolean {
  if (!restrictions.size) return false
  // Each way in turn, with the node at which it is entered.
  const steps = [farEnd(from), ...path].flatMap(({ street: { legs }, end }) => {
    const driven = end === 'start' ? legs : legs.toReversed()
    return driven
      .filter(({ way }, i) => way.id !== driven[i - 1]?.way.id)
      .map((leg) => ({ id: leg.way.id, node: end === 'start' ? leg.from : leg.to, leg }))
  })
  return steps.some(({ id, leg }, i) =>
    restrictions.get(id)?.some(({ only, ways, node }) => {
      const next = steps[i + 1]
      if (next?.node !== node) return false
      // From a way to itself, a restriction is about turning round.
      if (ways.length === 2 && ways[1] === id && !only) return next.leg === leg
      const driven = steps.slice(i + 1).filter((step, k, all) => step.id !== all[k - 1]?.id)
      const strays = ways.slice(1).findIndex((way, k) => driven[k]?.id !== way)
      // The choice must be made in this crossing, and not on the road that leads to it.
      const decided = driven[strays < 0 ? ways.length - 2 : strays]
      return !!decided && only === strays >= 0 && path.some((end) => end.node === decided.node)
    }),
  )
}
