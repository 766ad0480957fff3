// Hiding roads, to get at those beneath. It changes nothing in the file.
import { blockByKey } from '../../../shared/document/document'
import type { Editor } from '../../editor/editor'
import { keysInJunction } from '../../editor/selected-roads'
import { viewOf } from '../../viewport/view'

/** A junction stands for its roads too. */
function selectedKeys(editor: Editor): number[] {
  const { doc, selection } = editor
  return selection.flatMap(({ key }) => {
    const { name, id = '' } = blockByKey(doc, key) ?? {}
    return name === 'junction' ? [key, ...keysInJunction(editor, id)] : name === 'road' ? [key] : []
  })
}

export function hideSelection(editor: Editor): void {
  viewOf(editor).hidden.setState(({ keys }) => ({ keys: new Set([...keys, ...selectedKeys(editor)]) }))
  editor.select([], 'viewport')
}

export function isolateSelection(editor: Editor): void {
  const keys = new Set(editor.analysis.meshes.keys())
  for (const key of selectedKeys(editor)) keys.delete(key)
  viewOf(editor).hidden.setState({ keys })
}

export function showAll(editor: Editor): void {
  viewOf(editor).hidden.setState({ keys: new Set() })
}
