import { blocksById } from '../../../shared/document/document'
import type { Editor } from '../../editor/editor'

/** The keys one level above the selection: the blocks that its parts lie in, or else its roads' junctions. */
export function wholes(editor: Editor): number[] {
  const { doc, selection } = editor
  if (selection.some(({ path }) => path)) return selection.map(({ key }) => key)
  return selection.flatMap(({ key }) => {
    const summary = editor.analysis.summaries.get(key)
    const junction = summary?.kind === 'road' ? summary.junction : undefined
    return junction === undefined ? [] : blocksById(doc, 'junction', junction).map((block) => block.key)
  })
}

export function selectWhole(editor: Editor): void {
  editor.select(
    [...new Set(wholes(editor))].map((key) => ({ key, path: '' })),
    'viewport',
  )
}
