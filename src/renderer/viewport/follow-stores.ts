// Keeps a stage up with the rest of the window.
import { watchAppearance } from '../ui/appearance'
import { pointsOf } from './figures'
import { viewSettings } from './settings'
import type { Stage } from './stage'

/** While a map opens, it is drawn each time that it has grown by this factor, which leaves the machine to the workers. */
const GROWTH = 3
/** The metres that are shown about a finding, at the least. */
const AROUND_FINDING = 22

export function followStores(stage: Stage): void {
  const { editor, view, signal } = stage
  const { analysis, problems } = editor
  let drawn = 0
  const pin = (): void => {
    stage.annotations.pinned = problems.state.getState().findings
    stage.redraw('figures')
  }
  // Placing pins takes a look at every finding of the map.
  const pinSoon = editor.scheduler.deferred('idle', pin, signal)
  pin()
  const stops = [
    analysis.onMeshes(() => {
      if (!analysis.settled && analysis.meshes.size < GROWTH * drawn) return
      drawn = analysis.meshes.size
      stage.redraw()
    }),
    analysis.state.subscribe(({ settled }, before) => {
      if (settled !== before.settled) stage.redraw(before.settled ? 'figures' : 'picture')
    }),
    // An edit is drawn when its mesh is there.
    editor.state.subscribe(({ selection, selectionSource }, before) => {
      if (selection === before.selection) return
      stage.redraw('figures')
      if (selectionSource === 'list' && !view.panes.shows(pointsOf(view.selectionFigures()))) view.frameSelection()
    }),
    problems.state.subscribe(({ findings, current }, before) => {
      if (current && current !== before.current && editor.state.getState().selectionSource === 'list') {
        if (current.points.length) view.frame(current.points, AROUND_FINDING)
        else view.frameSelection()
      }
      if (current !== before.current) stage.redraw('figures')
      if (findings !== before.findings) pinSoon()
    }),
    view.tool.subscribe(() => {
      stage.hover.repeat()
      stage.redraw('pointer')
    }),
    viewSettings.subscribe(() => {
      view.panes.layOut()
      stage.redraw()
    }),
    watchAppearance(() => stage.redraw()),
    view.hidden.subscribe(() => stage.redraw()),
    view.preview.subscribe(() => stage.redraw()),
    view.figures.subscribe(() => stage.redraw('figures')),
    editor.marks.state.subscribe(() => stage.redraw('pointer')),
  ]
  for (const stop of stops) signal.addEventListener('abort', stop)
}
