/** The stored form of settings, and how the changes of several windows add up. */
import type { SettingsGroup } from '../host'

const VERSION = 1

const isObject = (value: unknown): value is SettingsGroup =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const own = (value: unknown, key: string): unknown =>
  isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined

const spelling = (value: unknown): string => JSON.stringify(value)

export const sameSettings = (a: unknown, b: unknown): boolean => spelling(a) === spelling(b)

/**
 * Makes one window's change, from `before` to `after`, in what is `stored`, which others may have changed meanwhile.
 * Objects merge by key and lists by item. Where both set the same value, this change wins.
 */
export function mergeChange<T>(stored: T | undefined, before: T | undefined, after: T): T {
  if (stored === undefined || sameSettings(stored, before)) return after
  if (Array.isArray(stored) && Array.isArray(after)) {
    const spellings = (list: unknown): Set<string> => new Set(Array.isArray(list) ? list.map(spelling) : [])
    const [had, has, there] = [spellings(before), spellings(after), spellings(stored)]
    const kept = stored.filter((item) => has.has(spelling(item)) || !had.has(spelling(item)))
    return [...kept, ...after.filter((item) => !had.has(spelling(item)) && !there.has(spelling(item)))] as T
  }
  if (!isObject(stored) || !isObject(after)) return after
  const keys = new Set([...Object.keys(stored), ...Object.keys(after)])
  const entries = [...keys].map((key) => {
    const [theirs, old, ours] = [own(stored, key), own(before, key), own(after, key)]
    return [key, sameSettings(old, ours) ? theirs : mergeChange(theirs, old, ours)]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

/** Nothing for a text that is missing, damaged or of a later version. */
export function groupIn(text: string | null): SettingsGroup | undefined {
  const record = parsed(text)
  const state = own(record, 'state')
  return own(record, 'version') === VERSION && isObject(state) ? state : undefined
}

/** The stored text with a change made in it. One of a later version is left as it is. */
export function withChange(text: string | null, before: SettingsGroup, after: SettingsGroup): string {
  if (Number(own(parsed(text), 'version')) > VERSION) return text!
  return JSON.stringify({ state: mergeChange(groupIn(text), before, after), version: VERSION })
}
