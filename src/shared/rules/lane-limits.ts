// What rules judge a boundary between lanes by, whether it lies between two lane sections or two roads.
import { isDrivable } from '../model/lanes'

/** A gap or step of more than this many tolerances throws a vehicle. Less is untidy. */
export const GRAVE = 10

const GAPLESS = new Set(['parking', 'biking', 'border', 'stop', 'restricted'])

/** Whether the standard wants lanes of this type without gaps. */
export function mustBeGapless(type: string): boolean {
  return isDrivable(type) || GAPLESS.has(type)
}
