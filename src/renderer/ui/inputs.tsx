import type { ComponentProps, JSX } from 'react'

/** `kind` has the classes that vary it, such as "primary" or "quiet". */
export function Button({ kind, ...rest }: { kind?: string } & ComponentProps<'button'>): JSX.Element {
  return <button type="button" className={kind ? `button ${kind}` : 'button'} {...rest} />
}

interface SelectProps<T> extends ComponentProps<'select'> {
  /** Each value's label. Pairs keep their order where the values are numbers. */
  choices: Record<T & string, string> | readonly (readonly [string | number, string])[]
  onValue(value: T): void
}

export function Select<T extends string = string>({ choices, onValue, ...rest }: SelectProps<T>): JSX.Element {
  const pairs: readonly (readonly [string | number, string])[] = Array.isArray(choices)
    ? choices
    : Object.entries(choices)
  return (
    <select className="input" onChange={({ target }) => onValue(target.value as T)} {...rest}>
      {pairs.map(([value, label], i) => (
        <option key={i} value={value}>
          {label}
        </option>
      ))}
    </select>
  )
}

/** A box for a number, with its unit beside it unless one is typed. */
export function UnitInput({
  unit,
  onText,
  ...rest
}: { unit?: string; onText(text: string): void } & ComponentProps<'input'>): JSX.Element {
  const namesItsOwn = /\d\s*([a-z]{2,3}|[m°%‰])$/.test(String(rest.value))
  return (
    <span className="input with-unit">
      <input
        inputMode="decimal"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => onText(target.value)}
        {...rest}
      />
      {unit && !namesItsOwn && <span className="muted">{unit}</span>}
    </span>
  )
}
