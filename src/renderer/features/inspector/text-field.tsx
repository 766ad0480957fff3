import type { JSX, ReactNode } from 'react'
import { Field } from '../../ui/field'
import { useLiveEdit, type Outcome } from '../../controls/use-live-edit'

interface Props {
  label: string
  help?: string
  value: string
  placeholder?: string
  extra?: ReactNode
  onText(text: string): Outcome
}

/** Applies on Enter or on leaving, since half an id means nothing. */
export function TextField({ label, help, value, placeholder, extra, onText }: Props): JSX.Element {
  const edit = useLiveEdit(`Change ${label}`)
  const apply = (): void => {
    const refused = edit.text !== undefined && edit.text !== value && edit.change(edit.text, onText(edit.text))
    if (!refused) edit.commit()
  }
  return (
    <Field
      {...{ label, help, extra }}
      refusal={edit.refusal}
      control={(props) => (
        <input
          {...props}
          className="input"
          autoComplete="off"
          spellCheck={false}
          value={edit.text ?? value}
          placeholder={placeholder}
          onChange={(event) => edit.change(event.target.value)}
          onKeyDown={({ key }) => (key === 'Enter' ? apply() : key === 'Escape' && edit.cancel())}
          onBlur={edit.refusal ? edit.cancel : apply}
        />
      )}
    />
  )
}
