import { parseBlock } from '../../shared/document/block'
import { blockByKey } from '../../shared/document/document'
import { roadOf } from '../../shared/model/lookup'
import { useEditor } from './editor'

/**
 * After an edit, the first view to show the selected road would parse it, read it and render in one task, which for a
 * road of megabytes holds up the next key. Here each of the first two gets a task of its own.
 */
export function readAhead(): void {
  useEditor.subscribe(({ doc }, before) => {
    if (doc === before.doc) return
    for (const step of [parseBlock, roadOf])
      setTimeout(() => {
        const { doc: latest, selection } = useEditor.getState()
        const block = selection.length ? blockByKey(latest, selection.at(-1)!.key) : undefined
        if (block?.name === 'road') step(block)
      })
  })
}
