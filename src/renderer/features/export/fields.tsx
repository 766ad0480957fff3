// A control for each export setting.
import type { JSX } from 'react'
import { DEFAULT_SPACING, RANGES, type ExportSettings, type Setting } from '../../../shared/export/settings'
import { DEFAULT_TOLERANCE } from '../../../shared/mesh/block-mesh'
import { typedNumber } from '../../controls/typed-number'
import { Field } from '../../ui/field'
import { Select, UnitInput } from '../../ui/inputs'

/** Settings as the form holds them: text, or a tick. */
export type Entries = Partial<Record<Setting, string | boolean>>

const CHOICES: Partial<Record<Setting, { label: string; choices: Record<string, string> }>> = {
  axes: {
    label: 'Axes',
    choices: { gltf: 'glTF, y up: Blender, Unreal, Godot', unity: 'Unity', opendrive: 'OpenDRIVE, z up' },
  },
  origin: {
    label: 'Origin',
    choices: { '': 'Centre a far-away map', keep: "Keep the map's own", centre: 'Always centre' },
  },
  lods: { label: 'Detail', choices: { 0: 'One level', 1: 'Two levels', 2: 'Three levels', 3: 'Four levels' } },
}

const LENGTHS = {
  tolerance: { label: 'Tolerance', help: 'How far the result may lie from the true road', usual: DEFAULT_TOLERANCE },
  spacing: { label: 'Spacing', help: 'The greatest distance between two points', usual: DEFAULT_SPACING },
}

const TICKS: Partial<Record<Setting, string>> = {
  collider: 'Add a collider mesh',
  kerbs: 'Add kerbs where the map has none',
  local: "Use the map's own x and y, in metres",
  ids: 'Label roads and junctions',
  findings: 'Mark and list errors and warnings',
}

const isLength = (name: Setting): name is keyof typeof LENGTHS => name in LENGTHS
const numberIn = (entry: string | boolean): number => typedNumber(String(entry))

export function settingsOf(entries: Entries, names: readonly Setting[]): ExportSettings {
  return Object.fromEntries(
    names.map((name) => {
      const entry = entries[name]
      return [name, name in RANGES && entry !== undefined ? numberIn(entry) : entry || undefined]
    }),
  )
}

export function faultIn(entries: Entries, name: Setting): string | undefined {
  if (!isLength(name)) return undefined
  const [value, { min, max }] = [numberIn(entries[name] ?? String(LENGTHS[name].usual)), RANGES[name]]
  return value >= min && value <= max ? undefined : `${LENGTHS[name].label} must be from ${min} to ${max} m.`
}

interface Props {
  name: Setting
  entries: Entries
  onEntry(entry: string | boolean): void
}

export function SettingField({ name, entries, onEntry }: Props): JSX.Element {
  const entry = entries[name]
  const choice = CHOICES[name]
  if (choice) return <Choice {...choice} value={String(entry ?? Object.keys(choice.choices)[0])} onValue={onEntry} />
  if (isLength(name))
    return (
      <Field
        label={LENGTHS[name].label}
        help={LENGTHS[name].help}
        refusal={faultIn(entries, name)}
        control={(props) => (
          <UnitInput {...props} unit="m" value={String(entry ?? LENGTHS[name].usual)} onText={onEntry} />
        )}
      />
    )
  return (
    <label className="export-tick">
      <input type="checkbox" checked={!!entry} onChange={({ target }) => onEntry(target.checked)} />
      {TICKS[name]}
    </label>
  )
}

interface ChoiceProps {
  label: string
  /** Each value's label. */
  choices: Record<string, string>
  value: string
  onValue(value: string): void
}

export function Choice({ label, ...rest }: ChoiceProps): JSX.Element {
  return <Field label={label} control={(props) => <Select {...props} {...rest} />} />
}
