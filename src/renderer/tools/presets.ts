// The cross-sections on offer: the built-in ones, and those that the user has saved.
import { CROSS_SECTIONS, type CrossSection } from '../../shared/actions/records/cross-section'
import { settings } from '../host/settings'

export interface Preset {
  name: string
  crossSection: CrossSection
}

export const presetSettings = settings('presets', { own: [] as Preset[] }, { shared: true })

const OWN = 'own:'

/** Each preset's label by its key, the built-in ones first. */
export function presetChoices(own: Preset[]): Record<string, string> {
  return Object.fromEntries([
    ...Object.keys(CROSS_SECTIONS).map((key) => [key, key[0]!.toUpperCase() + key.slice(1)]),
    ...own.map(({ name }) => [OWN + name, name]),
  ])
}

const isBuiltIn = (key: string): key is keyof typeof CROSS_SECTIONS => Object.hasOwn(CROSS_SECTIONS, key)

/** An action's `crossSection` for a key of `presetChoices`. One that has since been removed gives the rural one. */
export function presetValue(key: string): keyof typeof CROSS_SECTIONS | CrossSection {
  if (isBuiltIn(key)) return key
  // Two windows may each have saved one of that name.
  return presetSettings.getState().own.findLast(({ name }) => OWN + name === key)?.crossSection ?? 'rural'
}

/** It takes the place of one with the same name. */
export function savePreset(preset: Preset): void {
  presetSettings.setState(({ own }) => ({ own: [...own.filter(({ name }) => name !== preset.name), preset] }))
}

export function removePreset(name: string): void {
  presetSettings.setState(({ own }) => ({ own: own.filter((each) => each.name !== name) }))
}
