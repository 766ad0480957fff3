import { settings } from './settings'

export const useFollow = settings('editing', { follow: true })

/** What the window adds to every action that moves or reshapes a road. */
export function editOptions(): { follow: boolean } {
  return { follow: useFollow.getState().follow }
}
