// Monaco's own list shows a few characters of each line, which in a map are all alike.
import { definitionsOf, idUseAt, rangeOfUse, referencesTo, type IdUse } from '../../../../shared/language/symbols'
import { notify } from '../../../ui/notices'
import { counted } from '../../../ui/format'
import { quickPick, type Choice } from '../../../ui/quick-pick'
import { monaco, type Editor } from '../monaco'
import { fromPosition, toMonaco } from '../ranges'
import { shownDoc } from '../shown'
import { disposing } from './support'

export function listReferences(editor: Editor): () => void {
  const choiceOf = (use: IdUse): Choice => {
    const { node, attribute, defines } = use
    const range = rangeOfUse(shownDoc(), use)
    return {
      label: `${node.block.name} ${node.block.id ?? ''}`,
      detail: defines ? 'defines it' : `${attribute} of <${node.name}>`,
      hint: `line ${range.start.line}`,
      choose() {
        editor.setSelection(toMonaco(range))
        editor.revealRangeInCenter(toMonaco(range), monaco.editor.ScrollType.Immediate)
        editor.focus()
      },
    }
  }
  return disposing(
    editor.addAction({
      id: 'references',
      label: 'Find References',
      keybindings: [monaco.KeyMod.Shift | monaco.KeyCode.F12],
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 2,
      run() {
        const use = idUseAt(shownDoc(), fromPosition(editor.getPosition()!))
        if (!use) return notify('Put the cursor on an id first.', 'refusal')
        const definitions = definitionsOf(shownDoc(), use)
        const references = referencesTo(shownDoc(), definitions[0] ?? use)
        const placeholder = `${counted(references.length, 'reference')} to ${use.kind} ${use.id}`
        quickPick({ placeholder, choices: [...definitions, ...references].map(choiceOf) })
      },
    }),
  )
}
