// Finds the movements of each crossing, and room for them.
import { arriving, type Arm } from '../../actions/layout/arm'
import { fitsBetween } from '../../actions/layout/connector'
import { leastCut, NoRoom } from '../../actions/layout/no-room'
import { U_TURN } from '../../actions/layout/turn-path'
import type { ImportNote } from '../importer'
import { pathOf, type Path } from './guided'
import { laneTurns, type RoutedTurn } from './lane-turns'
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

export interface Movement extends RoutedTurn {
  path: Path
}

export interface Plan {
  movements: Movement[]
  notes: ImportNote[]
}

/** Metres by which two arms are cut back, in all, for one turn. */
const MOST_CUT = 30
/** Metres. A road that leaves a turn no room goes into the junction, if it is shorter. */
const SPARE_ROAD = 12
/** Each round makes room for one turn, or gives it up. */
const MAX_ROUNDS = 80

export function nameOf(end: StreetEnd): string {
  const { name, id } = stretchAtEnd(end).way
  return name ?? (id === undefined ? 'a street' : `way ${id}`)
}

export function planCrossings(
  crossings: Set<Crossing>,
  setbacks: Setbacks,
  restrictions: Restrictions,
  progress: (share: number) => void,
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
  return new Map([...plans].filter(([{ ends }, { movements }]) => ends.length && movements.length))
}

/** A plan, or else the street that is in the way of one. */
function planCrossing(crossing: Crossing, setbacks: Setbacks, restrictions: Restrictions): Plan | Street {
  const notes: ImportNote[] = []
  const givenUp: Pick<Route, 'from' | 'to'>[] = []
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
      continue
    }
    const movements = laneTurns(routes, arms).map((turn) => ({ ...turn, path: pathOf(turn)! }))
    const stuck = movements.find(({ path }) => !path)
    if (!stuck) return { movements, notes }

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

/** A route that turns back is needed only for want of any other. At a sharp corner of two-way streets, it is built if it fits. */
function chooseRoutes(
  crossing: Crossing,
  restrictions: Restrictions,
  isPossible: (route: Route) => boolean,
): { routes: Route[]; needed: Set<Route> } {
  const needed = new Set<Route>()
  const isTwoWay = ({ from, to }: Route): boolean => !isOneWay(from.street) && !isOneWay(to.street)
  const isSharp = (route: Route): boolean =>
    route.to !== route.from && !route.via.length && Math.abs(route.turn) < U_TURN
  const routes = arrivals(crossing).flatMap((from) => {
    const allowed = routesFrom(from, restrictions).filter(isPossible)
    const onward = allowed.filter(({ turnsBack }) => !turnsBack)
    const rest = allowed.length || isOneWay(from.street) ? allowed : routesFrom(from, new Map()).filter(isPossible)
    const gentlest = rest.toSorted((a, b) => Math.abs(a.turn) - Math.abs(b.turn))
    const own = onward.length ? onward : gentlest.slice(0, 1)
    for (const route of own) needed.add(route)
    return [...own, ...allowed.filter((route) => !needed.has(route) && isTwoWay(route) && isSharp(route))]
  })
  return { routes, needed }
}

function makeRoom(turn: RoutedTurn, setbacks: Setbacks): boolean {
  const { from, to } = turn.route
  const setbackOf = ({ street }: StreetEnd, { end, s }: Arm): number => (end === 'start' ? s : street.length - s)
  const fits = (a: Arm, b: Arm): boolean => {
    const shared = from !== to && from.street === to.street ? setbackOf(to, b) - to.setback : 0
    const isLeft = setbackOf(from, a) + shared <= setbacks.limit(from) && setbackOf(to, b) <= setbacks.limit(to)
    return isLeft && arriving(a).length > 0 && fitsBetween(turn, a, b)
  }
  const cut = leastCut(new NoRoom(turn.from.arm, turn.to.arm, fits), MOST_CUT)
  if (!cut) return false
  setbacks.hold(from, setbackOf(from, cut[0]!))
  setbacks.hold(to, setbackOf(to, cut.at(-1)!))
  return true
}
