import { parseBlock, type Block } from '../../shared/document/block'
import { blockByKey } from '../../shared/document/document'
import { roadOf } from '../../shared/model/lookup'
import { LONG_TEXT } from '../../shared/xml/amend'
import { useEditor } from './editor'

let stepsLeft = 0

function selectedRoad(): Block | undefined {
  const { doc, selection } = useEditor.getState()
  const block = selection.length ? blockByKey(doc, selection.at(-1)!.key) : undefined
  return block?.name === 'road' ? block : undefined
}

/**
 * After an edit, the first view to show the selected road would parse it, read it and render in one task, which for a
 * road of megabytes holds up the next key. Here each of the first two gets a task of its own.
 */
export function readAhead(): void {
  useEditor.subscribe(({ doc }, before) => {
    if (doc === before.doc) return
    for (const step of [parseBlock, roadOf]) {
      stepsLeft++
      setTimeout(() => {
        stepsLeft--
        const block = selectedRoad()
        if (block) step(block)
      })
    }
  })
}

export const isReadingLongRoad = (): boolean => stepsLeft > 0 && (selectedRoad()?.text.length ?? 0) >= LONG_TEXT
