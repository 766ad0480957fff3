import { useId, type ComponentProps, type JSX, type ReactNode } from 'react'

interface Props {
  label: string
  help?: string
  refusal?: string
  /** For a label that can be dragged. */
  labelProps?: ComponentProps<'label'>
  /** Stands after the control. */
  extra?: ReactNode
  control(props: { id: string; 'aria-invalid': boolean }): ReactNode
}

/** A label, its control, and the reason for a refusal beneath them. */
export function Field({ label, help, refusal, labelProps, extra, control }: Props): JSX.Element {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id} className="clip" title={help ?? label} {...labelProps}>
        {label}
      </label>
      <div className="field-controls">
        {control({ id, 'aria-invalid': !!refusal })}
        {extra}
      </div>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  )
}
