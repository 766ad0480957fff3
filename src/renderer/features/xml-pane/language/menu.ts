import { placeAt } from '../../../../shared/document/place'
import { showTab } from '../../../controls/layout'
import type { Pane } from '../pane'
import { formatXml } from './commands'

/** Our entries in the pane's right-click menu. */
export function extendMenu(pane: Pane): void {
  const { code, editor } = pane
  const contextMenuGroupId = '1_modification'
  pane.own(
    code.addAction({
      id: 'explain',
      label: 'Explain This Point',
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 9,
      run() {
        const place = placeAt(pane.doc, pane.cursor)
        editor.select(place ? [place] : [], 'xml')
        showTab('explain')
      },
    }),
    code.addAction({ id: 'format', label: 'Format XML', contextMenuGroupId, run: () => formatXml(editor) }),
    code.addAction({
      id: 'format-selection',
      label: 'Format Selection',
      contextMenuGroupId,
      precondition: 'editorHasSelection',
      run: () => formatXml(editor, pane.fromMonaco(code.getSelection()!)),
    }),
  )
}
