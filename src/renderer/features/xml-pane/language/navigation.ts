import { renameCall, renameTarget } from '../../../../shared/language/rename'
import { definitionsOf, idUseAt, rangeOfUse, type IdUse } from '../../../../shared/language/symbols'
import { orReason } from '../../../../shared/refusal'
import { perform } from '../../../editor/edits'
import { notify } from '../../../ui/notices'
import { monaco, type Editor } from '../monaco'
import { fromPosition, toMonaco } from '../ranges'
import { shownDoc } from '../shown'
import { disposing } from './support'

const idAt = (position: monaco.IPosition): IdUse | undefined => idUseAt(shownDoc(), fromPosition(position))
const rangeOf = (use: IdUse): monaco.IRange => toMonaco(rangeOfUse(shownDoc(), use))

/** Go to definition, and rename. */
export function followIds(editor: Editor): () => void {
  const locate = (use: IdUse): monaco.languages.Location => ({ uri: editor.getModel()!.uri, range: rangeOf(use) })
  return disposing(
    monaco.languages.registerDefinitionProvider('xml', {
      provideDefinition(_, position) {
        const use = idAt(position)
        return (
          use && definitionsOf(shownDoc(), use).map((each) => ({ ...locate(each), originSelectionRange: rangeOf(use) }))
        )
      },
    }),
    // The menu would name Ctrl+F12.
    monaco.editor.addKeybindingRule({ keybinding: monaco.KeyCode.F12, command: 'editor.action.revealDefinition' }),
    monaco.languages.registerRenameProvider('xml', {
      resolveRenameLocation(_, position) {
        const use = idAt(position)
        // Monaco focuses its box after a fixed wait. If a slow frame has not shown it by then, the keys go to the map.
        setTimeout(() => editor.render())
        const rejectReason = orReason(() => void renameTarget(shownDoc(), use))
        return { range: use ? rangeOf(use) : monaco.Range.fromPositions(position), text: use?.id ?? '', rejectReason }
      },
      // The action changes the document, which changes the text. Monaco is left nothing to do.
      provideRenameEdits(_, position, id) {
        const refusal = orReason(() => {
          const target = renameTarget(shownDoc(), idAt(position))
          return perform(`Rename ${target.kind} ${target.id}`, [renameCall(shownDoc(), target, id.trim())])
        })
        if (refusal) notify(refusal, 'refusal')
        return { edits: [] }
      },
    }),
  )
}
