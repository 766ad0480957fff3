// What the workers have worked out about the open document.
import { create } from 'zustand'
import { changedElements } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import { Engine, type EngineOptions } from '../../shared/engine/engine'
import type { Page } from '../../shared/engine/pages'
import { DEFAULT_TOLERANCE } from '../../shared/mesh/block-mesh'
import { LONG_TEXT } from '../../shared/xml/amend'
import { createWorkerPool } from '../workers/pool'
import { practise, withQuickEdits } from '../workers/quick'
import { checkOptions, useCheckSettings } from './check-settings'
import { useEditor } from './editor'
import { editKind } from './edits'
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

/** A map of so many elements is a city, of which little is ever seen from near. */
export const CITY = 3000
/** Fewer blocks than this are done before a progress bar could be read. */
const MANY_BLOCKS = 50
/** Two elements, with their gaps. */
const SEVERAL_BLOCKS = 4
/** Each step of the bar has the page painted again. */
const PROGRESS_STEPS = 10
/** Following a key in a long road keeps two cores busy. So the key is shown first, and quick keys share a turn. */
const LONG_ROAD_MS = { afterKey: 50, between: 250 }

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

let turn: ReturnType<typeof setTimeout> | undefined
let lastTurn = -Infinity

function analyseInTurn(): void {
  const wait = Math.max(LONG_ROAD_MS.afterKey, lastTurn + LONG_ROAD_MS.between - performance.now())
  turn ??= setTimeout(() => {
    turn = undefined
    lastTurn = performance.now()
    analyse()
  }, wait)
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

useAnalysis.subscribe(({ settled }, before) => settled && !before.settled && setTimeout(practise))
useCheckSettings.subscribe(() => setEngineOptions({ check: checkOptions() }))
useEditor.subscribe((state, before) => {
  if (state.opened !== before.opened) restart()
  if (state.doc === before.doc) return
  if (state.opened !== before.opened) analyse()
  else if (isCity(state.doc) && isLongTask(before.doc, state.doc)) setTimeout(analyse)
  else if (editKind() !== 'step' && changesLongRoad(before.doc, state.doc)) analyseInTurn()
  else analyse()
})

/** A single edit is one already, since its code is seldom compiled yet. So is a key that adds or removes several elements. */
function isLongTask(before: MapDocument, doc: MapDocument): boolean {
  return editKind() === 'single' || Math.abs(doc.blocks.length - before.blocks.length) > SEVERAL_BLOCKS
}

function changesLongRoad(before: MapDocument, doc: MapDocument): boolean {
  return changedElements(before, doc).after.some(({ text }) => text.length >= LONG_TEXT)
}
