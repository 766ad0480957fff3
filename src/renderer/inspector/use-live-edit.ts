import { useEffect, useRef, useState } from 'react'
import type { ActionCall } from '../../shared/finding'
import { beginGesture, type Gesture } from '../store/edits'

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

/** A field's edit: live in the map as it changes, and one undo step when it is done. */
export function useLiveEdit(label: string): LiveEdit {
  const [state, setState] = useState<{ text?: string; refusal?: string; gesture?: Gesture }>({})
  const latest = useRef(state)
  const update = (next: typeof state): void => setState((latest.current = next))
  // Selecting something else takes the field away without a blur.
  useEffect(() => () => latest.current.gesture?.commit(), [])

  const interrupted = state.gesture && !state.gesture.isLive()
  return {
    text: interrupted ? undefined : state.text,
    refusal: interrupted ? undefined : state.refusal,
    change(text, outcome = []) {
      const gesture = latest.current.gesture?.isLive() ? latest.current.gesture : beginGesture(label)
      const refusal = typeof outcome === 'string' ? outcome : gesture.update(outcome)
      // What was typed on the way to a refused value must not stay behind.
      if (refusal) gesture.update([])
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
