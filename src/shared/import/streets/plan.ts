// Finds the movements of each crossing, and room for them.
import { U_TURN } from '../../actions/layout/turn-path'
import type { BuildContext, ImportNote } from '../importer'
import { titleOf } from './graph'
import { pathOf, type Movement } from './guided'
import { laneTurns } from './lane-turns'
import { easeTurn, isTight, makeRoom } from './room'
import { arrivals, routesFrom, type Restrictions, type Route } from './routes'
import type { Setbacks } from './setbacks'
import {
  armEnds,
  armOf,
  isDeadEnd,
  isOneWay,
  farEnd,
  roadLength,
  stretchAtEnd,
  swallow,
  type Crossing,
  type Street,
  type StreetEnd,
} from './street'

export interface Plan {
  movements: Movement[]
  notes: ImportNote[]
}

/** Metres. A road that leaves a turn no room goes into the junction, if it is shorter. */
const SPARE_ROAD = 12
/** Each round makes room for one turn, or gives it up. */
const MAX_ROUNDS = 80

/** Whether a road is linked to the junction at this end. */
export const isArm = (end: StreetEnd, plan: Plan | undefined): boolean =>
  !!plan?.movements.some(({ route }) => route.from === end || route.to === end)

const nameOf = (end: StreetEnd): string => titleOf(stretchAtEnd(end).way)

export function planCrossings(
  crossings: Set<Crossing>,
  setbacks: Setbacks,
  restrictions: Restrictions,
  { progress, note }: Pick<BuildContext, 'progress' | 'note'>,
): Map<Crossing, Plan> {
  const plans = new Map<Crossing, Plan>()
  const waiting = new Set(crossings)
  for (const crossing of waiting) {
    waiting.delete(crossing)
    progress(Math.max(0, 1 - waiting.size / crossings.size))
    const result = armEnds(crossing).length > 1 ? planCrossing(crossing, setbacks, restrictions) : undefined
    if (!result) plans.delete(crossing)
    else if ('movements' in result) plans.set(crossing, result)
    else for (const changed of setbacks.settle([swallow(result)])) waiting.add(changed)
  }
  const present = [...plans].filter(([{ ends }]) => ends.length)
  for (const [, { notes }] of present) notes.forEach((each) => note(each))
  return new Map(present.filter(([, { movements }]) => movements.length))
}

/** A plan, or else the street that is in the way of one. */
function planCrossing(crossing: Crossing, setbacks: Setbacks, restrictions: Restrictions): Plan | Street {
  const notes: ImportNote[] = []
  const givenUp: Pick<Route, 'from' | 'to'>[] = []
  const eased = new Set<string>()
  const detached = new Set<StreetEnd>()
  for (let round = 0; ; round++) {
    const arms = new Map(armEnds(crossing).map((end) => [end, armOf(end)]))
    const isPossible = ({ from, to }: Route): boolean =>
      !detached.has(from) && !detached.has(to) && !givenUp.some((each) => each.from === from && each.to === to)
    const { routes, needed } = chooseRoutes(crossing, restrictions, isPossible)
    // A junction must not take in traffic that cannot leave it, so such a road just ends.
    const stranded = arrivals(crossing).find((end) => !detached.has(end) && !routes.some(({ from }) => from === end))
    if (stranded) {
      detached.add(stranded)
      notes.push({ message: `No street leads on from ${nameOf(stranded)}, so it just ends.`, at: stranded.node })
      continue
    }
    const movements = laneTurns(routes, arms).map((turn) => ({ ...turn, path: pathOf(turn)! }))
    const stuck = movements.find(({ path }) => !path)
    if (!stuck) {
      const isEased = (movement: Movement): boolean => {
        const key = [movement.from, movement.to]
          .map(({ arm, lane }) => `${[...arms.values()].indexOf(arm)} ${lane.id}`)
          .join()
        return !eased.has(key) && !!eased.add(key) && easeTurn(movement, setbacks)
      }
      if (round < MAX_ROUNDS && movements.filter(isTight).some(isEased)) continue
      return { movements, notes }
    }

    const { from, to } = stuck.route
    if (needed.has(stuck.route)) {
      if (round < MAX_ROUNDS && makeRoom(stuck, setbacks)) continue
      const [short] = [from, to]
        .filter((end) => roadLength(end.street) < SPARE_ROAD && !isDeadEnd(farEnd(end)))
        .sort((a, b) => roadLength(a.street) - roadLength(b.street))
      if (short) return short.street
      notes.push({ message: `There is no room for the turn from ${nameOf(from)} into ${nameOf(to)}.`, at: from.node })
    }
    givenUp.push({ from, to })
  }
}

/**
 * A route that turns back is needed only where an arm has no other way out or in. At a sharp corner of two-way streets, it
 * is built if it fits.
 */
function chooseRoutes(
  crossing: Crossing,
  restrictions: Restrictions,
  isPossible: (route: Route) => boolean,
): { routes: Route[]; needed: Set<Route> } {
  const allowed = arrivals(crossing).flatMap((from) => routesFrom(from, restrictions).filter(isPossible))
  const needed = new Set(allowed.filter(({ turnsBack }) => !turnsBack))
  const needGentlest = (routes: Route[]): void => {
    const [gentlest] = routes.sort((a, b) => Math.abs(a.turn) - Math.abs(b.turn))
    if (gentlest && !routes.some((route) => needed.has(route))) needed.add(gentlest)
  }
  for (const from of arrivals(crossing)) {
    const own = allowed.filter((route) => route.from === from)
    // A two-way street stays an arm for the traffic that it takes away, so what arrives must get out, restricted or not.
    needGentlest(own.length || isOneWay(from.street) ? own : routesFrom(from, new Map()).filter(isPossible))
  }
  for (const to of armEnds(crossing)) needGentlest(allowed.filter((route) => route.to === to && route.from !== to))
  const isSharp = ({ from, via, to, turn }: Route): boolean =>
    from !== to && !via.length && Math.abs(turn) < U_TURN && !isOneWay(from.street) && !isOneWay(to.street)
  return { routes: [...new Set([...needed, ...allowed.filter(isSharp)])], needed }
}
