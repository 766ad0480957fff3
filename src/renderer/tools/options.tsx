// The strip of options above the viewport, and the controls that a tool puts in it.
import { useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { toNumber } from '../../shared/xml/node'
import { useEditor } from '../controls/hooks'
import type { Editor } from '../editor/editor'
import { FOLLOW_HELP, followSettings } from '../editor/follow'
import { viewOf } from '../viewport/view'
import './options.css'

/** Hands the keys back to the tool, and has its preview drawn again. */
export function resume(editor: Editor): void {
  viewOf(editor).surface?.focus()
  viewOf(editor).redrawTool()
}

interface Option<T> {
  label: string
  title?: string
  value: T
  onValue(value: T): void
}

/** One of a few, as a row of buttons. `choices` gives each value's label. */
export function OptionButtons<T extends string>({
  label,
  value,
  onValue,
  choices,
}: Option<T> & { choices: Record<T, string> }): JSX.Element {
  const editor = useEditor()
  return (
    <div className="option-buttons" role="group" aria-label={label}>
      {(Object.entries(choices) as [T, string][]).map(([each, text]) => (
        <button
          key={each}
          type="button"
          className="button quiet"
          aria-pressed={each === value}
          onClick={() => (onValue(each), resume(editor))}
        >
          {text}
        </button>
      ))}
    </div>
  )
}

export function OptionSelect<T extends string>({
  label,
  title,
  value,
  onValue,
  choices,
}: Option<T> & { choices: Record<T, string> }): JSX.Element {
  const editor = useEditor()
  return (
    <select
      className="input"
      aria-label={label}
      title={title ?? label}
      value={value}
      onChange={({ target }) => (onValue(target.value as T), viewOf(editor).redrawTool())}
    >
      {(Object.entries(choices) as [T, string][]).map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  )
}

export function OptionNumber({ label, title, value, onValue, unit }: Option<number> & { unit?: string }): JSX.Element {
  const editor = useEditor()
  const [text, setText] = useState<string>()
  const type = (typed: string): void => {
    const number = toNumber(typed.replace(',', '.'))
    setText(typed)
    if (!Number.isNaN(number)) onValue(number)
    viewOf(editor).redrawTool()
  }
  return (
    <label className="option" title={title}>
      {label}
      <span className="input with-unit">
        <input
          inputMode="decimal"
          aria-label={label}
          value={text ?? value}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => type(target.value)}
          onKeyDown={({ key }) =>
            (key === 'Enter' || key === 'Escape') && editor.scheduler.schedule('input', () => resume(editor))
          }
          onBlur={() => setText(undefined)}
        />
        {unit && <span className="muted">{unit}</span>}
      </span>
    </label>
  )
}

export function OptionToggle({ label, title, value, onValue }: Option<boolean>): JSX.Element {
  const editor = useEditor()
  return (
    <label className="option" title={title}>
      <input type="checkbox" checked={value} onChange={({ target }) => (onValue(target.checked), resume(editor))} />
      {label}
    </label>
  )
}

export function OptionAction({ label, title, run }: { label: string; title?: string; run(): void }): JSX.Element {
  const editor = useEditor()
  return (
    <button
      type="button"
      className="button"
      title={title}
      onClick={() => (resume(editor), run(), viewOf(editor).redrawTool())}
    >
      {label}
    </button>
  )
}

export function FollowToggle(): JSX.Element {
  const { follow } = useStore(followSettings)
  return (
    <OptionToggle
      label="Follow"
      title={FOLLOW_HELP}
      value={follow}
      onValue={(value) => followSettings.setState({ follow: value })}
    />
  )
}
