import { styleOf } from '../../../shared/document/style'
import { layoutSettings } from '../../controls/layout'
import { listen } from '../../editor/state'
import type { Pane } from './pane'

/** A lane's records stand this many levels deep, and the part that wraps one more. */
const DEPTH = 7
/** An attribute with a number at full precision. */
const LEAST_COLUMNS = 30
const TAB = '    '

/** Wrapped lines are indented, unless that would leave too little room for a whole number. */
export function wrapLines(pane: Pane): void {
  const { code, editor } = pane
  const { doc } = editor
  const { indent } = styleOf(
    doc,
    Math.max(
      0,
      doc.blocks.findIndex(({ name }) => name === 'road'),
    ),
  )
  const margin = DEPTH * indent.replaceAll('\t', TAB).length
  const apply = (): void =>
    code.updateOptions({
      wordWrap: layoutSettings.getState().wrapXml ? 'on' : 'off',
      wrappingIndent: code.getLayoutInfo().viewportColumn - margin < LEAST_COLUMNS ? 'none' : 'indent',
    })
  apply()
  code.onDidLayoutChange(apply)
  listen(layoutSettings, apply, pane.signal)
}
