import type { ActionCall } from '../../shared/finding'
import type { Editor } from '../editor/editor'
import type { Display, Drag, Pointer } from '../viewport/tool'

const HINTS: Display['hints'] = [
  ['0–9', 'type the number'],
  ['Ctrl', 'no snapping'],
  ['Enter', 'finish'],
  ['Esc', 'cancel'],
]

interface Steering<T> {
  start: T
  at(pointer: Pointer): T
  calls(value: T): ActionCall[]
  /** `set` is for the entry. */
  show(value: T, set: (value: T) => void): Pick<Display, 'figures' | 'entry'>
}

/** A drag that steers one value. The map follows live, and it ends as one undo step or, if refused, as none. */
export function liveDrag<T>(editor: Editor, label: string, { start, at, calls, show }: Steering<T>): Drag {
  const gesture = editor.edits.beginGesture(label)
  let value = start
  let refusal: string | undefined
  function set(next: T): void {
    if (JSON.stringify(next) === JSON.stringify(value)) return
    value = next
    refusal = gesture.update(calls(value))
  }
  return {
    move: (pointer) => set(at(pointer)),
    show: () => ({ ...show(value, set), refusal, hints: HINTS }),
    finish: () => (refusal ? gesture.cancel() : gesture.commit()),
    cancel: () => gesture.cancel(),
  }
}
