import { ChevronDown } from 'lucide-react'
import { useState, type JSX, type ReactNode } from 'react'
import type { ActionCall } from '../../../shared/finding'
import { useEditor } from '../../controls/hooks'
import { Field } from '../../ui/field'
import { Select } from '../../ui/inputs'
import type { Choice } from '../../ui/popups'

interface Common {
  label: string
  help?: string
  value: string
  extra?: ReactNode
}

function useRefusal(label: string): [string | undefined, (calls: ActionCall[]) => void] {
  const editor = useEditor()
  const [refusal, setRefusal] = useState<string>()
  return [refusal, (calls) => setRefusal(editor.edits.perform(`Change ${label}`, calls))]
}

interface SelectProps extends Common {
  /** Values, or [value, label] pairs. */
  options: readonly (string | [string, string])[]
  onValue(value: string): ActionCall[]
}

export function SelectField({ label, help, value, extra, options, onValue }: SelectProps): JSX.Element {
  const [refusal, apply] = useRefusal(label)
  const pairs = options.map((option): [string, string] => (typeof option === 'string' ? [option, option] : option))
  // What the file says is shown even where it is not on offer.
  if (!pairs.some(([each]) => each === value)) pairs.unshift([value, value])
  return (
    <Field
      {...{ label, help, extra, refusal }}
      control={(props) => <Select {...props} value={value} choices={pairs} onValue={(each) => apply(onValue(each))} />}
    />
  )
}

export type Candidate = Omit<Choice, 'choose'> & { calls: ActionCall[] }

interface PickerProps extends Common {
  /** Worked out when the picker opens; the likeliest first. */
  candidates(): Candidate[]
  typed?(query: string): Candidate[]
}

export function PickerField({ label, help, value, extra, candidates, typed }: PickerProps): JSX.Element {
  const editor = useEditor()
  const [refusal, apply] = useRefusal(label)
  const choices = (list: Candidate[] = []): Choice[] =>
    list.map(({ calls, ...choice }) => ({ ...choice, choose: () => apply(calls) }))
  const open = (anchor: DOMRect): void =>
    editor.popups.quickPick({
      placeholder: `Choose the ${label.toLowerCase()}`,
      choices: choices(candidates()),
      typed: (query) => choices(typed?.(query)),
      anchor,
    })
  return (
    <Field
      {...{ label, help, extra, refusal }}
      control={({ id }) => (
        <button
          id={id}
          type="button"
          className="input picker"
          aria-haspopup="dialog"
          onClick={(event) => open(event.currentTarget.getBoundingClientRect())}
        >
          <span className={value ? 'clip' : 'clip muted'}>{value || 'none'}</span>
          <ChevronDown />
        </button>
      )}
    />
  )
}
