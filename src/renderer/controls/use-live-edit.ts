import { useEffect, useRef, useState } from 'react'
import { trailOf } from '../../shared/document/place'
import type { ActionCall } from '../../shared/finding'
import { children } from '../../shared/xml/node'
import type { Editor } from '../editor/editor'
import type { Gesture } from '../editor/edits'
import { useEditor } from './hooks'

/** The actions for a value, or the reason why it is refused. */
export type Outcome = ActionCall[] | string

export interface LiveEdit {
  /** What is being typed, or undefined while the field shows the document's value. */
  text: string | undefined
  refusal: string | undefined
  /** Shows `text` in the field and its outcome in the map. With no outcome, the map waits. */
  change(text: string, outcome?: Outcome): string | undefined
  commit(): void
  cancel(): void
}

interface State {
  text?: string
  refusal?: string
  gesture?: Gesture
}

/** How many elements of the selected one's kind there are at each step of its path. */
function selectedOutline(editor: Editor): string {
  const { doc, selection } = editor
  const trail = selection.length ? trailOf(doc, selection.at(-1)!) : []
  return trail.map(({ name }, i) => `${name} ${children(trail[i - 1], name).length}`).join()
}

/** A field's edit: live in the map as it changes, and one undo step when it is done. */
export function useLiveEdit(label: string): LiveEdit {
  const editor = useEditor()
  const [state, setState] = useState<State>({})
  const latest = useRef(state)
  const outline = useRef('')
  const update = (next: State): void => setState((latest.current = next))
  // Selecting something else takes the field away without a blur.
  useEffect(() => () => latest.current.gesture?.commit(), [])

  const interrupted = state.gesture && !state.gesture.isLive()
  return {
    text: interrupted ? undefined : state.text,
    refusal: interrupted ? undefined : state.refusal,
    change(text, outcome = []) {
      const continues = latest.current.gesture?.isLive()
      const gesture = continues ? latest.current.gesture! : editor.edits.beginGesture(label)
      if (!continues) outline.current = selectedOutline(editor)
      const refusal = typeof outcome === 'string' ? outcome : gesture.update(outcome)
      // What was typed on the way to a refused value must not stay behind.
      if (refusal) gesture.update([])
      // A half-typed value may cut the selected element away. The field would then go, or stand for another element.
      else if (selectedOutline(editor) !== outline.current) gesture.withhold()
      update({ text, refusal, gesture })
      return refusal
    },
    commit() {
      latest.current.gesture?.commit()
      update({})
    },
    cancel() {
      latest.current.gesture?.cancel()
      update({})
    },
  }
}
