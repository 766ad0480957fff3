import { blocksById } from '../../../shared/document/document'
import type { Place } from '../../../shared/finding'
import type { Editor } from '../../editor/editor'
import { wholesOf } from '../../editor/selection'

/** One level above the selection: the blocks that its parts lie in, or else its roads' junctions. */
export function wholes(editor: Editor): Place[] {
  const { doc, selection } = editor
  if (selection.some(({ path }) => path)) return wholesOf(selection)
  const junctions = selection.flatMap(({ key }) => {
    const summary = editor.analysis.summaries.get(key)
    const junction = summary?.kind === 'road' ? summary.junction : undefined
    return junction === undefined ? [] : blocksById(doc, 'junction', junction)
  })
  return wholesOf(junctions)
}
