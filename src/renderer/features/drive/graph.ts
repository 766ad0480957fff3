import { LaneGraph } from '../../../shared/traffic/lane-graph'
import type { Search } from '../../../shared/traffic/search'
import { useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { parseBlock } from '../../../shared/document/block'
import { changedElements } from '../../../shared/document/difference'

const SLICE_MS = 10

let graph: LaneGraph | undefined

/** The lane graph of the map as it is drawn. Like the picture, it waits while a road is half-typed. */
export function laneGraph(): LaneGraph {
  const doc = useAnalysis.getState().settled ?? useEditor.getState().doc
  if (!graph) return (graph = new LaneGraph(doc))
  if (graph.doc === doc) return graph
  const changed = changedElements(graph.doc, doc).after
  if (changed.every((block) => !block.name || parseBlock(block).root)) graph = new LaneGraph(doc)
  return graph
}

/** Runs a search without holding up the window. Resolves to undefined once it is no longer wanted. */
export async function inSlices<T>(search: Search<T>, wanted: () => boolean): Promise<T | undefined> {
  while (wanted()) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = search.next()
      if (step.done) return step.value
    }
    await new Promise((resolve) => setTimeout(resolve))
  }
  return undefined
}

useEditor.subscribe(({ opened }, before) => {
  if (opened !== before.opened) graph = undefined
})
