import { styleOf } from '../../../shared/document/style'
import { layoutSettings } from '../../controls/layout'
import { listen } from '../../editor/state'
import type { Pane } from './pane'

/** A lane's records stand this many levels deep. */
const DEPTH = 6
/** An attribute with a number at full precision. */
const ROOMY_COLUMNS = 34
/** With less, a record would be a tall strip of fragments. */
const LEAST_COLUMNS = 14
const TAB = '    '

/** Wrapped lines keep their indent, and get one level more where a whole number still fits. */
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
  const level = indent.replaceAll('\t', TAB).length
  const apply = (): void => {
    const room = code.getLayoutInfo().viewportColumn - DEPTH * level
    code.updateOptions({
      wordWrap: layoutSettings.getState().wrapXml ? 'on' : 'off',
      wrappingIndent: room >= ROOMY_COLUMNS ? 'indent' : room >= LEAST_COLUMNS ? 'same' : 'none',
    })
  }
  apply()
  code.onDidLayoutChange(apply)
  listen(layoutSettings, apply, pane.signal)
}
