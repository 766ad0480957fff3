import { blocksById } from '../../../shared/document/document'
import { useAnalysis } from '../../editor/analysis'
import { select, useEditor } from '../../editor/editor'

/** The keys one level above the selection: the blocks that its parts lie in, or else its roads' junctions. */
export function wholes(): number[] {
  const { doc, selection } = useEditor.getState()
  if (selection.some(({ path }) => path)) return selection.map(({ key }) => key)
  return selection.flatMap(({ key }) => {
    const summary = useAnalysis.getState().engine.summaries.get(key)
    const junction = summary?.kind === 'road' ? summary.junction : undefined
    return junction === undefined ? [] : blocksById(doc, 'junction', junction).map((block) => block.key)
  })
}

export function selectWhole(): void {
  select(
    [...new Set(wholes())].map((key) => ({ key, path: '' })),
    'viewport',
  )
}
