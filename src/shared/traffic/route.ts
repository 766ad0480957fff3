import Flatbush from 'flatbush'
import { wrapAngle } from '../geometry/pose'
import { distance } from '../geometry/vector'
import { pushTo } from '../lists'
import { centreAt, courseAt, lengthBetween } from './centre-line'
import type { LaneGraph } from './lane-graph'
import { ahead, nameOf, type Leg, type LegPoint } from './leg'
import { explore, movesFrom, reachable, type Reached, type Search } from './search'

interface RouteStep {
  leg: Leg
  from: number
  to: number
  /** It is left by changing lanes. */
  change: boolean
}

export interface Route {
  /** Along the middles of its lanes. */
  length: number
  steps: RouteStep[]
}

/** How far one gets, and the lane that the last step would have to be linked to. */
export interface DeadEnd extends Route {
  missing: Leg
  /** From the one to the other, in metres. */
  gap: number
}

/** The shortest route from any of the starts to any of the ends. */
export function* findRoute(graph: LaneGraph, starts: LegPoint[], ends: LegPoint[]): Search<Route | undefined> {
  const goals = ends.map(({ leg, s }) => centreAt(leg, s).point)
  let best: { reached: Reached; s: number; cost: number } | undefined
  for (const reached of explore(graph, starts, goals)) {
    const { leg, s, cost } = reached
    const { point } = centreAt(leg, s)
    if (best && goals.every((goal) => cost + distance(point, goal) >= best!.cost)) break
    for (const end of ends) {
      const total = end.leg === leg && ahead(leg, s, end.s) >= 0 ? cost + lengthBetween(leg, s, end.s) : Infinity
      if (total < (best?.cost ?? Infinity)) best = { reached, s: end.s, cost: total }
    }
    yield
  }
  return best && routeTo(best.reached, best.s)
}

function routeTo(last: Reached, s: number): Route {
  const steps: RouteStep[] = [{ leg: last.leg, from: last.s, to: s, change: false }]
  for (let { via } = last; via; via = via.before.via)
    steps.push({ leg: via.before.leg, from: via.before.s, to: via.at, change: via.change })
  steps.reverse()
  return { length: steps.reduce((sum, { leg, from, to }) => sum + lengthBetween(leg, from, to), 0), steps }
}

/** Metres that a right angle between two lanes counts for, so that a lane ahead beats the oncoming one beside it. */
const TURN_COST = 5
const CANDIDATES = 12

/** Where there is no route: the narrowest gap between what can be reached and what leads to an end. */
export function* findDeadEnd(graph: LaneGraph, starts: LegPoint[], ends: LegPoint[]): Search<DeadEnd> {
  const reached = yield* reachable(graph, starts)
  const leading = yield* leadingTo(graph, ends)
  const index = new Flatbush(leading.length)
  const entries = leading.map((leg) => centreAt(leg, leg.first).point)
  for (const [x, y] of entries) index.add(x || 0, y || 0)
  index.finish()

  let best: { from: Reached; missing: Leg; gap: number; cost: number } | undefined
  for (const from of reached.values()) {
    const { leg } = from
    const { point } = centreAt(leg, leg.last)
    for (const i of index.neighbors(point[0] || 0, point[1] || 0, CANDIDATES)) {
      const missing = leading[i]!
      const gap = distance(point, entries[i]!)
      const turn = Math.abs(wrapAngle(courseAt(leg, leg.last).hdg - courseAt(missing, missing.first).hdg))
      const cost = gap + (TURN_COST * turn) / (Math.PI / 2)
      if (!best || cost < best.cost - 1e-6) best = { from, missing, gap, cost }
    }
    yield
  }
  return { ...routeTo(best!.from, best!.from.leg.last), missing: best!.missing, gap: best!.gap }
}

function* leadingTo(graph: LaneGraph, ends: LegPoint[]): Search<Leg[]> {
  const feeders = new Map<Leg, Leg[]>()
  for (const leg of graph.allLegs()) {
    for (const move of leg.open ? movesFrom(graph, { leg, s: leg.first }) : []) pushTo(feeders, move.leg, leg)
    yield
  }
  const found = new Set(ends.map(({ leg }) => leg))
  for (const leg of found) for (const feeder of feeders.get(leg) ?? []) found.add(feeder)
  return [...found]
}

export function describeDeadEnd({ length, steps, missing, gap }: DeadEnd): string {
  const where = gap < 0.005 ? 'which starts there' : `which starts ${gap.toFixed(2)} m away`
  const lack = missing.open
    ? `It is not linked to ${nameOf(missing)}, ${where}.`
    : `Cars may not use ${nameOf(missing)}.`
  return `One gets ${length.toFixed(1)} m, to the end of ${nameOf(steps.at(-1)!.leg)}. ${lack}`
}

/** Where a lane id starts on a road, or ends, for traffic in it. A two-way lane gives two points. */
export function laneEnds(graph: LaneGraph, road: string, lane: number, which: 'first' | 'last'): LegPoint[] {
  const legs = graph.legsOn(graph.road(road)).filter((leg) => leg.lane.id === lane)
  return (['end', 'start'] as const).flatMap((towards) => {
    const leg = legs.filter((each) => each.towards === towards).at((which === 'first') === (towards === 'end') ? 0 : -1)
    return leg ? [{ leg, s: leg[which] }] : []
  })
}

/** As the library and the command line give it. */
export function plainRoute({ length, steps }: Route): {
  length: number
  steps: { road: string; section: number; lane: number }[]
} {
  return {
    length,
    steps: steps.map(({ leg }) => ({ road: leg.road.id, section: leg.section.index, lane: leg.lane.id })),
  }
}
