import { styleOf } from '../../../shared/document/style'
import { useEditor } from '../../editor/editor'
import { useLayout } from '../../controls/layout'
import type { Editor } from './monaco'

/** A lane's records stand this many levels deep, and the part that wraps one more. */
const DEPTH = 7
/** An attribute with a number at full precision. */
const LEAST_COLUMNS = 30
const TAB = '    '

/** Wrapped lines are indented, unless that would leave too little room for a whole number. */
export function wrapLines(editor: Editor): () => void {
  const { doc } = useEditor.getState()
  const { indent } = styleOf(
    doc,
    Math.max(
      0,
      doc.blocks.findIndex(({ name }) => name === 'road'),
    ),
  )
  const margin = DEPTH * indent.replaceAll('\t', TAB).length
  const apply = (): void =>
    editor.updateOptions({
      wordWrap: useLayout.getState().wrapXml ? 'on' : 'off',
      wrappingIndent: editor.getLayoutInfo().viewportColumn - margin < LEAST_COLUMNS ? 'none' : 'indent',
    })
  apply()
  const resizing = editor.onDidLayoutChange(apply)
  const stop = useLayout.subscribe(apply)
  return () => {
    resizing.dispose()
    stop()
  }
}
