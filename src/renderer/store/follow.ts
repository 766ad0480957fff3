import { settings } from './settings'

export const useFollow = settings('editing', { follow: true })

/** What the drawing tools add to an action that moves or reshapes a road. The inspector changes only what it names. */
export function editOptions(): { follow: boolean } {
  return { follow: useFollow.getState().follow }
}
