import type { JSX } from 'react'
import { Refusal } from '../../../shared/refusal'
import { Field } from '../../ui/field'
import { UnitInput } from '../../ui/inputs'
import { numberIn, type Units } from './cells'

/** A number beside a table. Like a cell, it may be typed with another of its units. */
export interface Box {
  label: string
  help?: string
  units: Units
  placeholder?: string
}

export function NumberBox({ box, text, onText }: { box: Box; text: string; onText(text: string): void }): JSX.Element {
  const { label, help, units, placeholder } = box
  const unit = Object.keys(units)[0]
  return (
    <Field
      {...{ label, help }}
      control={(props) => <UnitInput {...props} {...{ unit, placeholder, onText }} value={text} />}
    />
  )
}

/** Undefined for an empty box. */
export function valueOf({ label, units }: Box, text: string): number | undefined {
  const value = numberIn(text, units)
  if (value !== undefined && !Number.isFinite(value)) throw new Refusal(`${label} is "${text}", which is not a number.`)
  return value
}
