import type { Point } from '../finding'
import type { Road } from '../model/road'

/** Where an object stood before its stretch of road was cut off. */
export interface Stray {
  point: Point
  /** In the world. */
  hdg: number
}

/**
 * What can only be settled once all roads have their new shapes. An attempt that is given up may leave entries behind,
 * so each is a reason to look and no more. Numbers are keys of blocks.
 */
export class Pending {
  /** The action is asked to remove something, and is at that now. */
  deletes = false
  /** The ids of the junctions whose connecting roads have changed, come or gone. */
  readonly junctions = new Set<string>()
  /** Connecting roads before they were reshaped. What stands on them has kept the s and t that it had then. */
  readonly reshaped = new Map<number, Road>()
  /** Roads that were deleted on purpose, with all that stood on them. */
  readonly deleted = new Set<number>()
  /** The block that takes over the comments and user data of one that has gone. */
  readonly heirs = new Map<number, number>()
  /** By the object's id. */
  readonly strays = new Map<string, Stray>()
}
