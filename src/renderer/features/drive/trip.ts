// The lanes that the user has picked, and what the map has to say about getting from one to the other.
import { create } from 'zustand'
import { sameSpot } from '../../../shared/traffic/car'
import type { LaneGraph } from '../../../shared/traffic/lane-graph'
import type { LegPoint } from '../../../shared/traffic/leg'
import { findDeadEnd, findRoute, type DeadEnd, type Route } from '../../../shared/traffic/route'
import { reachable, type Search } from '../../../shared/traffic/search'
import { useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { inSlices, laneGraph } from './graph'

export type Answer =
  { kind: 'reach'; spots: LegPoint[] } | { kind: 'route'; route: Route } | { kind: 'dead-end'; deadEnd: DeadEnd }

export interface Trip {
  from?: LegPoint
  to?: LegPoint
  /** Absent while it is worked out. */
  answer?: Answer
}

export const useTrip = create<Trip>(() => ({}))

let asked: { graph: LaneGraph } | undefined

export function planTrip(from?: LegPoint, to?: LegPoint, answer?: Answer): void {
  const question = (asked = from && { graph: laneGraph() })
  useTrip.setState({ from, to, answer })
  if (!question) return
  void inSlices(answerTo(question.graph, from, to), () => asked === question).then(
    (found) => asked === question && useTrip.setState({ answer: found }),
  )
}

function* answerTo(graph: LaneGraph, from: LegPoint, to: LegPoint | undefined): Search<Answer> {
  if (!to) return { kind: 'reach', spots: [...(yield* reachable(graph, [from])).values()] }
  const route = yield* findRoute(graph, [from], [to])
  return route ? { kind: 'route', route } : { kind: 'dead-end', deadEnd: yield* findDeadEnd(graph, [from], [to]) }
}

useEditor.subscribe(({ opened }, before) => opened !== before.opened && planTrip())
useAnalysis.subscribe(({ settled }) => {
  if (!settled || !asked || asked.graph === laneGraph()) return
  const { from, to, answer } = useTrip.getState()
  // The old answer stays until the new one is there, so that it does not flicker under a drag.
  const start = from && sameSpot(laneGraph(), from)
  planTrip(start, start && to && sameSpot(laneGraph(), to), start && answer)
})
