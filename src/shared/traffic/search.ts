// Searches are generators, so that the window can run one in slices. `finish` runs one to its end.
import FlatQueue from 'flatqueue'
import type { Point } from '../finding'
import { distance } from '../geometry/vector'
import { centreAt, lengthBetween } from './centre-line'
import type { LaneGraph } from './lane-graph'
import { ahead, type Leg, type LegPoint } from './leg'

export type Search<T> = Generator<unknown, T>

/** A way to a point on a leg. */
export interface Reached extends LegPoint {
  cost: number
  /** Where the leg before was left, and whether by changing lanes. */
  via?: { before: Reached; at: number; change: boolean }
}

/** Metres that a lane change counts for in choosing a route, so that none is made for nothing. */
const CHANGE_COST = 10
const SAME = 1e-6

export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next()
    if (step.done) return step.value
  }
}

/** The ways on from a point that a car may take. */
export function movesFrom(graph: LaneGraph, { leg, s }: LegPoint): (LegPoint & { at: number; change: boolean })[] {
  const exits = graph.exitsOf(leg).filter(({ at }) => ahead(leg, s, at) > -SAME)
  const changes = graph.changesOf(leg).filter(({ to }) => ahead(leg, s, to) > SAME)
  return [
    ...exits.map((exit) => ({ ...exit, change: false })),
    ...changes.map(({ leg: beside, from }) => {
      const at = ahead(leg, s, from) > 0 ? from : s
      return { leg: beside, s: at, at, change: true }
    }),
  ].filter((move) => move.leg.open)
}

/** Everything that can be reached, the cheapest first. With a goal, the cheapest to go on from to there. */
export function* explore(graph: LaneGraph, starts: LegPoint[], goals: Point[] = []): Generator<Reached> {
  const queue = new FlatQueue<Reached>()
  const settled = new Map<Leg, Reached[]>()
  const push = (reached: Reached, point: Point): void =>
    queue.push(reached, reached.cost + ((goals.length && Math.min(...goals.map((goal) => distance(point, goal)))) || 0))
  for (const start of starts) push({ ...start, cost: 0 }, centreAt(start.leg, start.s).point)

  for (let here = queue.pop(); here; here = queue.pop()) {
    const { leg, s, cost } = here
    const earlier = settled.get(leg) ?? []
    const noWorse = (other: Reached): boolean =>
      Math.abs(other.s - s) < SAME ||
      (ahead(leg, other.s, s) > 0 && other.cost + lengthBetween(leg, other.s, s) <= cost + SAME)
    if (earlier.some(noWorse)) continue
    settled.set(leg, [...earlier, here])
    yield here
    for (const { at, change, ...place } of movesFrom(graph, here)) {
      const { point } = centreAt(place.leg, place.s)
      const jump = (distance(centreAt(leg, at).point, point) || 0) + (change ? CHANGE_COST : 0)
      push({ ...place, cost: cost + lengthBetween(leg, s, at) + jump, via: { before: here, at, change } }, point)
    }
  }
}

/** For each leg that can be reached, the way that enters it earliest. */
export function* reachable(graph: LaneGraph, starts: LegPoint[]): Search<Map<Leg, Reached>> {
  const found = new Map<Leg, Reached>()
  for (const each of explore(graph, starts)) {
    const known = found.get(each.leg)
    if (!known || ahead(each.leg, each.s, known.s) > 0) found.set(each.leg, each)
    yield
  }
  return found
}
