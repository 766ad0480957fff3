// The lanes that the user has picked, and what the map has to say about getting from one to the other.
import { createStore } from 'zustand/vanilla'
import { samePoint } from '../../../shared/traffic/car'
import type { LaneGraph } from '../../../shared/traffic/lane-graph'
import type { LegPoint } from '../../../shared/traffic/leg'
import { findDeadEnd, findRoute, type DeadEnd, type Route } from '../../../shared/traffic/route'
import { reachable, type Search } from '../../../shared/traffic/search'
import { editorPart, type Editor } from '../../editor/editor'
import { inSlices, laneGraph } from './graph'

type Answer =
  { kind: 'reach'; starts: LegPoint[] } | { kind: 'route'; route: Route } | { kind: 'dead-end'; deadEnd: DeadEnd }

export interface Trip {
  from?: LegPoint
  to?: LegPoint
  /** Absent while it is worked out. */
  answer?: Answer
}

export const tripOf = editorPart((editor) => new TripPlanner(editor))

class TripPlanner {
  readonly state = createStore<Trip>(() => ({}))
  private asked: { graph: LaneGraph } | undefined

  constructor(private readonly editor: Editor) {
    editor.analysis.state.subscribe(({ settled }) => {
      if (!settled || !this.asked || this.asked.graph === laneGraph(editor)) return
      const { from, to, answer } = this.state.getState()
      // The old answer stays until the new one is there, so that it does not flicker under a drag.
      const start = from && samePoint(laneGraph(editor), from)
      this.plan(start, start && to && samePoint(laneGraph(editor), to), start && answer)
    })
  }

  plan(from?: LegPoint, to?: LegPoint, answer?: Answer): void {
    const question = (this.asked = from && { graph: laneGraph(this.editor) })
    this.state.setState({ from, to, answer })
    if (!question) return
    const wanted = (): boolean => this.asked === question
    void inSlices(this.editor, answerTo(question.graph, from, to), wanted).then(
      (found) => wanted() && this.state.setState({ answer: found }),
    )
  }
}

function* answerTo(graph: LaneGraph, from: LegPoint, to: LegPoint | undefined): Search<Answer> {
  if (!to) return { kind: 'reach', starts: [...(yield* reachable(graph, [from])).values()] }
  const route = yield* findRoute(graph, [from], [to])
  return route ? { kind: 'route', route } : { kind: 'dead-end', deadEnd: yield* findDeadEnd(graph, [from], [to]) }
}
