import { renameCall, renameTarget } from '../../../../shared/language/rename'
import { definitionsOf, idUseAt, rangeOfUse, type IdUse } from '../../../../shared/language/symbols'
import { orReason } from '../../../../shared/refusal'
import { monaco } from '../monaco'
import type { Pane } from '../pane'

const idAt = (pane: Pane, position: monaco.IPosition): IdUse | undefined =>
  idUseAt(pane.doc, pane.fromPosition(position))
const rangeOf = (pane: Pane, use: IdUse): monaco.IRange => pane.toMonaco(rangeOfUse(pane.doc, use))

/** Go to definition, and rename. */
export function followIds(pane: Pane): void {
  const { code, editor } = pane
  const locate = (use: IdUse): monaco.languages.Location => ({ uri: code.getModel()!.uri, range: rangeOf(pane, use) })
  pane.own(
    monaco.languages.registerDefinitionProvider('xml', {
      provideDefinition(_, position) {
        const use = idAt(pane, position)
        return (
          use &&
          definitionsOf(pane.doc, use).map((each) => ({ ...locate(each), originSelectionRange: rangeOf(pane, use) }))
        )
      },
    }),
    // The menu would name Ctrl+F12.
    monaco.editor.addKeybindingRule({ keybinding: monaco.KeyCode.F12, command: 'editor.action.revealDefinition' }),
    monaco.languages.registerRenameProvider('xml', {
      resolveRenameLocation(_, position) {
        const use = idAt(pane, position)
        // Monaco focuses its box after a fixed wait. If a slow frame has not shown it by then, the keys go to the map.
        pane.deferred('input', () => code.render())()
        const rejectReason = orReason(() => void renameTarget(pane.doc, use))
        return {
          range: use ? rangeOf(pane, use) : monaco.Range.fromPositions(position),
          text: use?.id ?? '',
          rejectReason,
        }
      },
      // The action changes the document, which changes the text. Monaco is left nothing to do.
      provideRenameEdits(_, position, id) {
        const refusal = orReason(() => {
          const target = renameTarget(pane.doc, idAt(pane, position))
          return editor.edits.perform(`Rename ${target.kind} ${target.id}`, [renameCall(pane.doc, target, id.trim())])
        })
        if (refusal) editor.notices.say(refusal, 'refusal')
        return { edits: [] }
      },
    }),
  )
}
