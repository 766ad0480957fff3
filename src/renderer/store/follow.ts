import { ENDS } from '../../shared/model/end'
import type { Road } from '../../shared/model/road'
import { settings } from './settings'

export const useFollow = settings('editing', { follow: true })

/** What the drawing tools add to an action that moves or reshapes a road. The inspector changes only what it names. */
export function editOptions(): { follow: boolean } {
  return { follow: useFollow.getState().follow }
}

/** The inspector's one exception: other lanes on an arm would leave its junction broken. */
export function junctionOptions(road: Road): { follow?: true } {
  return ENDS.some((end) => road.links[end]?.elementType === 'junction') ? { follow: true } : {}
}
