// Hiding roads, to get at those beneath. It changes nothing in the file.
import { blockByKey } from '../../../shared/document/document'
import { useAnalysis } from '../../editor/analysis'
import { select, useEditor } from '../../editor/editor'
import { keysInJunction } from '../../viewport/highlight/junction'
import { useHidden } from '../../viewport/settings'

/** A junction stands for its roads too. */
function selectedKeys(): number[] {
  const { doc, selection } = useEditor.getState()
  return selection.flatMap(({ key }) => {
    const { name, id = '' } = blockByKey(doc, key) ?? {}
    return name === 'junction' ? [key, ...keysInJunction(id)] : name === 'road' ? [key] : []
  })
}

export function hideSelection(): void {
  useHidden.setState(({ keys }) => ({ keys: new Set([...keys, ...selectedKeys()]) }))
  select([], 'viewport')
}

export function isolateSelection(): void {
  const keys = new Set(useAnalysis.getState().engine.meshes.keys())
  for (const key of selectedKeys()) keys.delete(key)
  useHidden.setState({ keys })
}

export function showAll(): void {
  useHidden.setState({ keys: new Set() })
}
