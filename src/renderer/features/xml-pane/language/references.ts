// Monaco's own list shows a few characters of each line, which in a map are all alike.
import { definitionsOf, idUseAt, rangeOfUse, referencesTo, type IdUse } from '../../../../shared/language/symbols'
import { counted } from '../../../ui/format'
import type { Choice } from '../../../ui/popups'
import { monaco } from '../monaco'
import type { Pane } from '../pane'

export function listReferences(pane: Pane): void {
  const { code, editor } = pane
  const choiceOf = (use: IdUse): Choice => {
    const { node, attribute, defines } = use
    const range = rangeOfUse(pane.doc, use)
    return {
      label: `${node.block.name} ${node.block.id ?? ''}`,
      detail: defines ? 'defines it' : `${attribute} of <${node.name}>`,
      hint: `line ${range.start.line}`,
      choose() {
        code.setSelection(pane.toMonaco(range))
        code.revealRangeInCenter(pane.toMonaco(range), monaco.editor.ScrollType.Immediate)
        code.focus()
      },
    }
  }
  pane.own(
    code.addAction({
      id: 'references',
      label: 'Find References',
      keybindings: [monaco.KeyMod.Shift | monaco.KeyCode.F12],
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 2,
      run() {
        const use = idUseAt(pane.doc, pane.cursor)
        if (!use) return editor.notices.say('Put the cursor on an id first.', 'refusal')
        const definitions = definitionsOf(pane.doc, use)
        const references = referencesTo(pane.doc, definitions[0] ?? use)
        const placeholder = `${counted(references.length, 'reference')} to ${use.kind} ${use.id}`
        editor.popups.quickPick({ placeholder, choices: [...definitions, ...references].map(choiceOf) })
      },
    }),
  )
}
