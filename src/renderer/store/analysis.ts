// What the workers have worked out about the open document.
import { create } from 'zustand'
import type { MapDocument } from '../../shared/document/document'
import { Engine, type EngineOptions } from '../../shared/engine/engine'
import type { Page } from '../../shared/engine/pages'
import { DEFAULT_TOLERANCE } from '../../shared/mesh/block-mesh'
import { createWorkerPool } from '../workers/pool'
import { practise, withQuickEdits } from '../workers/quick'
import { checkOptions, useCheckSettings } from './check-settings'
import { useEditor } from './editor'
import { notify } from './notices'

export interface AnalysisState {
  /** Each opened map has its own. It holds the meshes and summaries, and tells listeners when they change. */
  engine: Engine
  options: EngineOptions
  /** The document that the findings describe; undefined while a map is first read. */
  settled: MapDocument | undefined
  pages: readonly Page[]
  /** From 0 to 1 during long work. */
  progress: number | undefined
}

/** Fewer blocks than this are done before a progress bar could be read. */
const MANY_BLOCKS = 50
/** Each step of the bar has the page painted again. */
const PROGRESS_STEPS = 20

export const pool = createWorkerPool()

export const useAnalysis = create<AnalysisState>(() => ({
  engine: new Engine(pool),
  options: { check: checkOptions(), tolerance: DEFAULT_TOLERANCE },
  settled: undefined,
  pages: [],
  progress: undefined,
}))

function setEngineOptions(changed: EngineOptions): void {
  useAnalysis.setState(({ options }) => ({ options: { ...options, ...changed } }))
  analyse()
}

function analyse(): void {
  const { engine, options } = useAnalysis.getState()
  const { file, doc } = useEditor.getState()
  if (file)
    engine
      .update(doc, options)
      .catch((error: Error) => notify(`The map could not be drawn and checked: ${error.message}`, 'error'))
}

function restart(): void {
  useAnalysis.getState().engine.dispose()
  const engine = new Engine(withQuickEdits(pool))
  engine.listen({
    progress(done, total) {
      const progress = Math.floor((PROGRESS_STEPS * done) / total) / PROGRESS_STEPS
      if (total > MANY_BLOCKS && progress !== useAnalysis.getState().progress) useAnalysis.setState({ progress })
    },
    settled: (settled) => useAnalysis.setState({ settled, pages: engine.pages, progress: undefined }),
  })
  useAnalysis.setState({ engine, settled: undefined, pages: [], progress: undefined })
}

useAnalysis.subscribe(({ settled }, before) => settled && !before.settled && setTimeout(practise))
useCheckSettings.subscribe(() => setEngineOptions({ check: checkOptions() }))
useEditor.subscribe((state, before) => {
  if (state.opened !== before.opened) restart()
  if (state.doc !== before.doc) analyse()
})
