import { useRef, type JSX, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import { toNumber } from '../../shared/xml/node'
import { Field } from '../ui/field'
import { short } from '../ui/format'
import { UnitInput } from '../ui/inputs'
import { typedNumber } from './typed-number'
import { useLiveEdit, type Outcome } from './use-live-edit'

export interface NumberFieldProps {
  label: string
  help?: string
  unit?: string
  /** NaN where there is none. */
  value: number
  /** Shown where there is no value: what the file says instead, or what applies. */
  placeholder?: string
  /** For one press of an arrow key. Shift makes it ten times as much, Alt a tenth. */
  step: number
  extra?: ReactNode
  onValue(value: number): Outcome
  /** For text that is no number, the empty one included. */
  onText?(text: string): Outcome
}

const PIXELS_PER_STEP = 4
const SHOWN_DIGITS = 7

/** Takes typing, arrow keys and dragging its label, and shows each value in the map at once. */
export function NumberField(field: NumberFieldProps): JSX.Element {
  const { label, help, unit, value, placeholder, step, extra, onValue, onText } = field
  const edit = useLiveEdit(`Change ${label}`)
  const drag = useRef<{ x: number; from: number; moved: boolean }>(undefined)
  const shown = edit.text ?? short(value, SHOWN_DIGITS)
  const atStart = useRef({ onValue, onText })

  const type = (text: string): void => {
    // Each value is applied to the map as it was before the first, so its actions must be worked out on that map too.
    if (edit.text === undefined) atStart.current = { onValue, onText }
    const first = atStart.current
    const number = typedNumber(text)
    const unfinished = /^\s*[+-]?([\d.,]+e[+-]?|[.,])?$/i.test(text)
    const other = (): Outcome | undefined =>
      unfinished && text ? undefined : (first.onText?.(text.trim()) ?? (text ? 'That is not a number.' : undefined))
    edit.change(text, Number.isNaN(number) ? other() : first.onValue(number))
  }
  const stepped = (from: number, steps: number, event: { shiftKey: boolean; altKey: boolean }): void => {
    const size = step * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1)
    type(String(Number(((from || 0) + steps * size).toPrecision(12))))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (steps) stepped(typedNumber(shown), steps, event)
    else if (event.key === 'Enter' && !edit.refusal) edit.commit()
    else if (event.key === 'Escape') edit.cancel()
    else return
    event.preventDefault()
  }
  const labelProps = {
    className: 'clip scrub',
    onPointerDown(event: PointerEvent): void {
      event.currentTarget.setPointerCapture(event.pointerId)
      drag.current = { x: event.clientX, from: toNumber(short(value, SHOWN_DIGITS)), moved: false }
    },
    onPointerMove(event: PointerEvent): void {
      const steps = drag.current ? Math.round((event.clientX - drag.current.x) / PIXELS_PER_STEP) : 0
      if (drag.current && (drag.current.moved ||= steps !== 0)) stepped(drag.current.from, steps, event)
    },
    onLostPointerCapture(): void {
      if (drag.current?.moved) edit.commit()
      drag.current = undefined
    },
  }
  return (
    <Field
      {...{ label, help, extra, labelProps }}
      refusal={edit.refusal}
      control={(props) => (
        <UnitInput
          {...props}
          {...{ unit, placeholder, onKeyDown }}
          value={shown}
          onText={type}
          onFocus={({ target }) => target.select()}
          onBlur={edit.commit}
        />
      )}
    />
  )
}
