import { explainSelection } from '../../explain/point'
import { placeAt } from '../../../../shared/document/place'
import { select } from '../../../editor/editor'
import type { Editor } from '../monaco'
import { fromMonaco, fromPosition } from '../ranges'
import { shownDoc } from '../shown'
import { formatXml } from './commands'
import { disposing } from './support'

/** Our entries in the pane's right-click menu. */
export function extendMenu(editor: Editor): () => void {
  const contextMenuGroupId = '1_modification'
  return disposing(
    editor.addAction({
      id: 'explain',
      label: 'Explain This Point',
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 9,
      run() {
        const place = placeAt(shownDoc(), fromPosition(editor.getPosition()!))
        select(place ? [place] : [], 'xml')
        explainSelection()
      },
    }),
    editor.addAction({ id: 'format', label: 'Format XML', contextMenuGroupId, run: () => formatXml() }),
    editor.addAction({
      id: 'format-selection',
      label: 'Format Selection',
      contextMenuGroupId,
      precondition: 'editorHasSelection',
      run: () => formatXml(fromMonaco(editor.getSelection()!)),
    }),
  )
}
