// The Follow switch, and which of the window's actions it applies to.
import type { ActionCall, ActionName } from '../../shared/finding'
import { settings } from '../host/settings'

export const followSettings = settings('editing', { follow: true })

export const FOLLOW_HELP = 'Linked neighbours and connecting roads are adjusted to keep meeting'

/**
 * These state links or add an element to be filled in, and move no road. Work with them passes through states that have
 * errors, which `follow` would refuse.
 */
const BY_HAND = new Set<ActionName>([
  'link-roads',
  'link-junction',
  'unlink-road',
  'set-lane-link',
  'add-connection',
  'set-connection',
  'add-element',
])

/** Paths inside a road to its shape and its lanes, but not to their links or user data. */
const SHAPE = /^(?!.*\/(link|userData)\b)(planView|elevationProfile|lateralProfile|lanes)\b/

function mayReshape(call: ActionCall): boolean {
  if (BY_HAND.has(call.action)) return false
  if (!('in' in call)) return true
  if (call.in.element !== 'road') return false
  if ('path' in call && call.path) return SHAPE.test(call.path)
  return 'values' in call && ['length', 'rule'].some((name) => name in call.values)
}

/** The actions of a field, a handle, a tool or a command, with `follow` if it is on and they do not say. */
export function following(calls: ActionCall[]): ActionCall[] {
  return followSettings.getState().follow
    ? calls.map((call) => (mayReshape(call) ? { ...call, follow: call.follow ?? true } : call))
    : calls
}
