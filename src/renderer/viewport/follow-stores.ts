// Keeps a stage up with the rest of the window.
import type { Engine } from '../../shared/engine/engine'
import type { BlockMesh } from '../../shared/mesh/block-mesh'
import { useAnalysis } from '../editor/analysis'
import { useCursor } from '../editor/cursor'
import { useEditor } from '../editor/editor'
import { useProblems } from '../editor/problems'
import { useTheme } from '../features/appearance/appearance'
import { useTool } from './active'
import { frameFinding, revealSelection } from './framing'
import { useHidden, usePanelFigures, useView } from './settings'
import type { Stage } from './stage'

/** While a map opens, it is drawn each time that it has grown by this factor, which leaves the machine to the workers. */
const GROWTH = 3

/** Returns the function that stops it. */
export function followStores(stage: Stage): () => void {
  function showMeshes(keys: Iterable<number>, redraw: boolean = true): void {
    const { meshes } = useAnalysis.getState().engine
    const { keys: hidden } = useHidden.getState()
    const changed = new Map<number, BlockMesh | undefined>()
    for (const key of keys) changed.set(key, hidden.has(key) ? undefined : meshes.get(key))
    stage.picture.update(changed)
    stage.annotations.forgetSelection()
    if (redraw) stage.redraw()
  }

  function open(engine: Engine): () => void {
    stage.picture.reset()
    stage.tools.restart()
    stage.fitting = true
    stage.panes.main.resetDirection()
    showMeshes(engine.meshes.keys())
    let drawn = 0
    return engine.listen({
      meshes(changed) {
        const due = useAnalysis.getState().settled !== undefined || engine.meshes.size >= GROWTH * drawn
        if (due) drawn = engine.meshes.size
        showMeshes(changed.keys(), due)
      },
    })
  }

  let stopEngine = open(useAnalysis.getState().engine)
  const stops = [
    () => stopEngine(),
    useAnalysis.subscribe(({ engine, settled }, before) => {
      if (engine !== before.engine) stopEngine = open(engine)
      else if (settled !== before.settled) stage.redraw(before.settled ? 'figures' : 'picture')
    }),
    useEditor.subscribe(({ doc, selection, selectionSource }, before) => {
      if (doc === before.doc && selection === before.selection) return
      stage.annotations.forgetSelection()
      // An edit is drawn when its mesh is there.
      if (selection === before.selection) return
      stage.redraw('figures')
      if (selectionSource === 'list') revealSelection()
    }),
    useProblems.subscribe(({ pages, current }, before) => {
      if (current && current !== before.current && useEditor.getState().selectionSource === 'list')
        frameFinding(current)
      if (pages !== before.pages || current !== before.current) stage.redraw('figures')
    }),
    useHidden.subscribe(({ keys }, before) =>
      showMeshes([...keys, ...before.keys].filter((key) => keys.has(key) !== before.keys.has(key))),
    ),
    useTool.subscribe(() => {
      stage.tools.restart()
      stage.hover.repeat()
      stage.redraw('pointer')
    }),
    useView.subscribe(() => stage.layOut()),
    useTheme.subscribe(() => stage.redraw()),
    usePanelFigures.subscribe(() => stage.redraw('figures')),
    useCursor.subscribe(() => stage.redraw('pointer')),
  ]
  return () => stops.forEach((stop) => stop())
}
