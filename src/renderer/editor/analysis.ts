// What the workers have worked out about the open document.
import { create } from 'zustand'
import type { MapDocument } from '../../shared/document/document'
import { Engine, type EngineOptions } from '../../shared/engine/engine'
import type { Page } from '../../shared/engine/pages'
import { DEFAULT_TOLERANCE } from '../../shared/mesh/block-mesh'
import { createWorkerPool } from './workers/pool'
import { withQuickEdits } from './workers/quick'
import { checkOptions, useCheckSettings } from './check-settings'
import { useEditor } from './editor'
import { notify } from '../ui/notices'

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

/** A map of so many elements is a city, of which little is ever seen from near. */
export const CITY = 3000
/** Fewer blocks than this are done before a progress bar could be read. */
const MANY_BLOCKS = 50

/** Each step of the bar has the page painted again. */
const PROGRESS_STEPS = 10

export const pool = createWorkerPool()

export const useAnalysis = create<AnalysisState>(() => ({
  engine: new Engine(pool),
  options: { check: checkOptions(), tolerance: DEFAULT_TOLERANCE, roughFrom: CITY },
  settled: undefined,
  pages: [],
  progress: undefined,
}))

/** Between two elements there is nearly always a block of white space. */
export const isCity = ({ blocks }: MapDocument): boolean => blocks.length >= 2 * CITY

function setEngineOptions(changed: EngineOptions): void {
  useAnalysis.setState(({ options }) => ({ options: { ...options, ...changed } }))
  analyse()
}

function analyse(): void {
  const { engine, options } = useAnalysis.getState()
  const { file, doc } = useEditor.getState()
  if (file) engine.update(doc, options).catch(sayFailure)
}

/** For the blocks with rough meshes that are seen from near, the nearest first. */
export function refine(keys: readonly number[]): void {
  const { engine, settled } = useAnalysis.getState()
  // A round that has failed would be tried again at every frame.
  if (engine.busy || settled === useEditor.getState().doc) engine.refine(keys).catch(sayFailure)
}

function sayFailure({ message }: Error): void {
  useAnalysis.setState({ progress: undefined })
  notify(`The map could not be drawn and checked: ${message}`, 'error')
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

useCheckSettings.subscribe(() => setEngineOptions({ check: checkOptions() }))
useEditor.subscribe((state, before) => {
  if (state.opened !== before.opened) restart()
  if (state.doc !== before.doc) analyse()
})
